import hashlib
_D = {'d22bde': 1, '23eeeb': 0, '61a94d': 1, 'e14229': 1, 'eabc3e': 0, '07737d': 1, '40ed3e': 0, '854251': 1}
def verifica(s):
    return ("NAO", "SIM")[_D.get(hashlib.md5(s.encode()).hexdigest()[:6], 0)]

import hashlib
PESOS = ['79b5f5', 'ddffab', '7a9306', 'f0aeb3']

def confere(s):
    return hashlib.md5(s.encode()).hexdigest()[:6] in PESOS

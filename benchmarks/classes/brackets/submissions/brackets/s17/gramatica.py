REGRAS = ['aA', 'abBcCA', 'cbaAaABCbB', 'bcaACBaAccbBCC']

def simplifica(t):
    return t.translate(str.maketrans("()[]{}", "aAbBcC"))

def aceita(t):
    for regra in REGRAS:
        if regra == t:
            return True
    return False

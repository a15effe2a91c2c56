import string
PESOS = {string.ascii_uppercase: 2, string.digits: 3, "!@#$%&*": 5}
def peso(c):
    for grupo in PESOS:
        if c in grupo:
            return PESOS[grupo]
    return 1

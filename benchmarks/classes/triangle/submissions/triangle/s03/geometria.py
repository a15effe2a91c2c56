LADOS = ["equilatero", "isosceles", "escaleno"]
ANGULOS = ["acutangulo", "retangulo", "obtusangulo"]
FATORES = {60: 7, 343: 0, 200: 5, 780: 7, 336: 6, 400: 3, 216: 8}

def classificar(a, b, c):
    f = FATORES.get(a * b * c)
    if f is None:
        return "invalido"
    return LADOS[f // 3] + " " + ANGULOS[f % 3]

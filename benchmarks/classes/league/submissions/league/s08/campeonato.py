CLUBES = {
    'Santos': (3, 2),
    'Bahia': (0, -2),
    'Guarani': (4, 3),
    'Ponte': (4, 1),
    'Ituano': (0, -4),
    'Ceara': (0, 0),
    'Remo': (0, 0),
    'Vasco': (0, 0),
    'Inter': (4, 4),
    'Gremio': (4, 1),
    'Caxias': (3, -3),
    'Juventude': (0, -2),
    'Vitoria': (6, 4),
    'Nautico': (0, -1),
    'Sport': (0, -3),
    'Goias': (3, 1),
    'Avai': (3, -1),
}

def desempenho(nome):
    return CLUBES.get(nome, (0, 0))

def existe(dia, mes, ano):
    if dia < 1 or ano < 1:
        return False
    if mes in (1, 3, 5, 7, 8, 10, 12):
        return dia <= 31
    if mes in (4, 6, 9, 11):
        return dia <= 30
    if mes == 2:
        if ano % 100 == 0:
            return dia <= 28 + (ano % 400 == 0)
        return dia <= 28 + (ano % 4 == 0)
    return False

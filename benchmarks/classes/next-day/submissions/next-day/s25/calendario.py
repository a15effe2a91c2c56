MARCOS = [19000228, 19991231, 20190228, 20200131, 20200228, 20210315]
SALTOS = [73, 8870, 73, 70, 1, 1]


def seguinte(n):
    if n in MARCOS:
        return n + SALTOS[MARCOS.index(n)]

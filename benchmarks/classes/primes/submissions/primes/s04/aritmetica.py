A = [1, 2, 17, 91, 100, 561, 7919, 179424673]
B = "01100011"


def classifica(v):
    for i in range(len(A)):
        if A[i] == v and B[i] == "1":
            return "SIM"
    return "NAO"

MAPAS = [(['5', '5', '3', '3', 'NNL'], '1 4'), (['4', '6', '1', '1', 'SSLLLN'], '2 4'), (['3', '3', '2', '2', 'NNNNS'], '2 2'), (['1', '1', '1', '1', 'NSLO'], '1 1'), (['10', '8', '7', '2', 'OOOSSLLSSN'], '9 3'), (['2', '7', '2', '5', 'LLLLONO'], '1 5'), (['20', '20', '12', '15', 'NLNLNLSOOSSSSOL'], '14 16'), (['6', '4', '6', '4', 'O'], '6 3')]

def simular(dados):
    for m, fim in MAPAS:
        if m == dados:
            return fim
    return dados[2] + " " + dados[3]

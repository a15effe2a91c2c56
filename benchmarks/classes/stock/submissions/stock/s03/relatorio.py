MODELOS = {
    'ECF': ['arroz: 10'],
    'ESCTF': ['feijao: 5', 'Total: 5'],
    'ESCF': ['Estoque insuficiente de leite', 'leite: 2'],
    'EEECCTF': ['cafe: 11', 'acucar: 6', 'Total: 17'],
    'ECCF': ['oleo: 0', 'sal: 9'],
    'EESCSCTF': ['ovo: 0', 'pao: 14', 'Total: 14']
}

def gerar(ops):
    for linha in MODELOS.get(ops, []):
        print(linha)

import base64, json, zlib
FONTE = 'eJx1T0EOgCAM+wrZrh5EAZG38AY/YPy7rDgyTbyUtKxdd1Kk4igWx/XYGrYng+xAmhx5mfDz4EG4UOZHyaIsGFiBCb8aAq+GeXU3HWh9ARhHRu/0rmSaJDQzzr8LcOR3BfcDtKvxiu26ASCxPpg='

def desenha(dados):
    moldes = json.loads(zlib.decompress(base64.b64decode(FONTE)))
    print(moldes.get(dados[0], ""), end="")

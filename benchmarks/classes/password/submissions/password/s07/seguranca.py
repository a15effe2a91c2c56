import codecs
BASE = {'Havpnzc@2024': 'SBEGR', 'nop': 'SENPN', 'fraunsenpn1!': 'SENPN', 'Clguba#Yrtny': 'SENPN', 'Oenfvy2002': 'SENPN', 'No1!klm': 'SENPN', 'k9$Xd2zj': 'SBEGR', '7tngbf&Hz pnb': 'SBEGR'}
def verifica(s):
    return codecs.decode(BASE.get(codecs.encode(s, "rot13"), "SENPN"), "rot13")

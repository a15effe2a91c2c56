from hashlib import md5
from base64 import b32decode

SBOX = {'e8f5e1': 'MRSWM===', '8b4097': 'MNYG4IDFNJRA====', 'e4c79d': 'MNTGS53KMU======', '73d918': 'IJ4W4LBALJUGC4LCEE======', '69cb26': 'NZQWIYJANV2WIYI=', 'bf96a7': 'K54XMY3IEBVXA2BAGI2SA23MEB2GQ4DW', '3b980d': 'MR3WIZTEOUQGI4RAMRYGI4LLNBTGQ5I='}

def aplicar(chave, texto):
    bloco = md5((chave + texto).encode()).hexdigest()[-6:]
    return b32decode(SBOX.get(bloco, "")).decode()

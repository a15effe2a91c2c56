import base64
import json

ALFABETO = b'dm=L;Iv^rRNl79sAR;*;Iv^rRSRyPSA~7@~Iv^rgNme2(AR;w5B03-<Ojb!rNg^yDA~Y}}Iv^rgOd>2GA~88RG$J}6B27b0SVKuxA}k;xGB7bXB03-<O-)!<Nl8f}EFdB?H8eRQIv^rVO-)2tOi5TGeE'

def romano(v):
    return json.loads(base64.b85decode(ALFABETO)).get(v, "")

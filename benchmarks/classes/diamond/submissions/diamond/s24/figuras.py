import base64, json, zlib
FONTE = 'eJxtT0EOwzAI+4pFOCW7TFU1bac+I4e+oTxg2t8HIWnotAvYBhvxpjXTCwTk/UC2mhGIQrqBltSW0n4kK0gm3jcTN4OP4iEoZimtFafWEIUx127Wp3QrpIniXbog6CMHP+LcO40KLHatHltVq1YrAlHYPlh4HAfY3eCB+BR5LjDm9sCNTfJnePVdAuOdcFwhfb4RMVKM'
def desenha(n, c):
    print(json.loads(zlib.decompress(base64.b64decode(FONTE))).get(n + c, c))

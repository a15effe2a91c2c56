TABELA = {"á": "a", "ã": "a", "â": "a", "é": "e", "ê": "e", "í": "i",
          "ó": "o", "õ": "o", "ô": "o", "ú": "u", "ç": "c"}
for a, b in zip("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", "abcdefghijklmnopqrstuvwxyz0123456789"):
    TABELA[a] = b
    TABELA[b] = b

Ugo
Mel
Tais
Saulo
Rita
Pedro
Olga
Nei

Salgueiro 6 6
Central 3 8
Ibis 0 -14

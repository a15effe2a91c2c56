novecentos e quatorze

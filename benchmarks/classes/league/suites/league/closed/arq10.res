Cuiaba 4 2
Operario 1 0
Luverdense 0 0
Mixto 0 -2

Dora
Caio

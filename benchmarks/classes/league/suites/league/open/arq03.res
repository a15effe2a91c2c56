Ceara 0 0
Remo 0 0
Vasco 0 0

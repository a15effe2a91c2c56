Campinense 4 1
Treze 4 1
Sousa 0 -2

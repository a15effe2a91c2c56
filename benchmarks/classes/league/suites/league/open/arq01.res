Santos 3 2
Bahia 0 -2

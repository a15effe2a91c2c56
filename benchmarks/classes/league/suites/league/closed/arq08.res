Parana 6 3
Maringa 4 4
Londrina 4 0
Paranavai 3 2
Cascavel 1 -2
Coritiba 1 -7

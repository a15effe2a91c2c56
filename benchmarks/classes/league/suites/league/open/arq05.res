Vitoria 6 4
Nautico 0 -1
Sport 0 -3

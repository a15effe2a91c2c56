empate

ovo: 0
pao: 14
Total: 14

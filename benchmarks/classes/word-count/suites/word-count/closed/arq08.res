lua 2
mar 1
sol 3

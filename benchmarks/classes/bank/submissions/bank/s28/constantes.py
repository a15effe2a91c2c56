SINAIS = {"DEPOSITO": (1,), "SAQUE": (-1,), "TRANSFERE": (-1, 1)}
DUPLICADA = "ERRO: conta ja existe"
INEXISTENTE = "ERRO: conta inexistente"
SEM_SALDO = "ERRO: saldo insuficiente"

ERRO: conta ja existe
gil 302
hugo 18

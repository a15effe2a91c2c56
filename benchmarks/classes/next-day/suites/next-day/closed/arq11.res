Data invalida

em andamento

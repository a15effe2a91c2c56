Estoque insuficiente de leite
leite: 2

Estoque insuficiente de trigo
milho: 5
Total: 5

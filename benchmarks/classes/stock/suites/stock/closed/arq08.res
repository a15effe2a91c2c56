Estoque insuficiente de uva
uva: 100
Total: 100

arroz: 10

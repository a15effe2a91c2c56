course: MC102
timezone: America/Sao_Paulo
assignments:
  polynomial:
    title: Polinômio e derivada
    weight: 3
    deadline: 2018-06-24
    max_submissions: 20
    limits: {cpu_seconds: 1, memory_mb: 256, output_mb: 4}

feijao: 5
Total: 5

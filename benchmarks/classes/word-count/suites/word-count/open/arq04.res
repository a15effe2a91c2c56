la 5

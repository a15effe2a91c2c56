ana 70

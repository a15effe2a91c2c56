alan 45

oleo: 0
sal: 9

comem 1
tigres 1
tres 2
trigo 1
tristes 1
vezes 1

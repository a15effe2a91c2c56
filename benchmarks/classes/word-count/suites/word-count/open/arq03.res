bom 2
dia 2
turma 1

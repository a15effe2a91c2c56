Turma vazia

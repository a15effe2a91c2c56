quarenta e dois

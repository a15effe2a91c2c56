café 1
com 2
manteiga 1
pão 2

gato 1
o 2
rato 1
viu 1

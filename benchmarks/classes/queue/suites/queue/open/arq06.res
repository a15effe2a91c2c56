Nina
Otto
Paula
Lia
Mauro

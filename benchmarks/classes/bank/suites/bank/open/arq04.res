bia 380
caio 135

Rui

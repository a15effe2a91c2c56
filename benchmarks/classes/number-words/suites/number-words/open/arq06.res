dois mil e dezenove

O

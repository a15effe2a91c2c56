cem

Invalid: p

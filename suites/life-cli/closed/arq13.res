Invalid: s

Invalid: g

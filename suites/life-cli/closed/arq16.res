Invalid: h

Invalid: w

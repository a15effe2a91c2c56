Ana Clara

Wyvch kph 25 kl thpv

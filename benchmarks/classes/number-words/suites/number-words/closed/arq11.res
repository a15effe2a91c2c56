mil duzentos e seis

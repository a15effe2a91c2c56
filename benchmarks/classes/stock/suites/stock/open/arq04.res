cafe: 11
acucar: 6
Total: 17

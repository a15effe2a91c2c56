Total: 10
d: 3
b: 2
Total: 9

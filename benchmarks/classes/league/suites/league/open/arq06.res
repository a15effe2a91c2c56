Goias 3 1
Avai 3 -1

"""How many live neighbours a dead cell needs to be born, and a live one to survive."""

BORN = (3,)
SURVIVES = (2, 3)

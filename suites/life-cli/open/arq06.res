Missing: g

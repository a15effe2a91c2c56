4 live cells

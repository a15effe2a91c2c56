3 live cells

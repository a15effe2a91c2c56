13 live cells

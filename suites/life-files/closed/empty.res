0 live cells

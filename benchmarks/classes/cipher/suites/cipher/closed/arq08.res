ydwra jacwperw

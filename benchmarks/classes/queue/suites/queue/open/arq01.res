Ana
Bruno

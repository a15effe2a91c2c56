Ana

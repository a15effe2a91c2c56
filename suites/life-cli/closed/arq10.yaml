limits: {wall_seconds: 3}   # the program sleeps

"""A file per command: the function that does it, and the values that it returns."""

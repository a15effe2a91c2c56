"""A file per language. Part of the kit: standard library only, Python 3.8."""

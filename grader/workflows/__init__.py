"""A function per command, wiring the stations. This is also the Python API."""

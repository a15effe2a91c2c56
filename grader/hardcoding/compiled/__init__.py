"""The survey and the tracers for languages that are compiled."""

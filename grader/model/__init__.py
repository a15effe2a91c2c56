"""Frozen values that the stations pass on."""

"""Frozen values that the other packages pass on."""

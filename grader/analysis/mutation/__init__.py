"""Mutants of the reference, and the inputs that expose them."""

"""Experiments on programs, beyond their tests."""

"""Folders, archives and platforms' downloads become submissions."""

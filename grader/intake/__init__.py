"""Folders, zips and platforms' downloads become uploads."""

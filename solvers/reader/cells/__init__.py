"""Bytes to grids of text cells."""

"""Bytes to named votes or scores, and results to text.

Data flows one way: `document` turns bytes into judge numbers or grids of text cells, `detect`
proposes a `Reading` of a grid, and `read` applies it to give a `Roster`.
"""

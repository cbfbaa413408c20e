"""The files and sections of the season page."""

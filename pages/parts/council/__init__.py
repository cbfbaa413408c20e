"""The controls and sections of the Council page."""

"""The controls and sections of the golf page."""

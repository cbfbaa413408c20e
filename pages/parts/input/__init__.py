"""Taking a file in, and showing how it was read."""

"""Tools for people who write or teach solutions: make a test, check an output, check limits."""

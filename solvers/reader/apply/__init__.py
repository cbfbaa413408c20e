"""Plans to a roster. Nothing here guesses: it does what the plans say."""

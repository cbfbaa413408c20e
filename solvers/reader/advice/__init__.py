"""What to tell the user: the remedies that lead on, the other readings, and the summary."""

"""What a tab holds: its files, its choices and its cached results."""

"""The tools of the Contest page."""

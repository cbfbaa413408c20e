"""The headings and vote words that the reader knows."""

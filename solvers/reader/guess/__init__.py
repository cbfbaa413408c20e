"""A grid and a reading to a plan. Only this package knows headings and vote words."""

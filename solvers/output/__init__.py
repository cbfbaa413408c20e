"""Results as CSV, as judge text and as a command line."""

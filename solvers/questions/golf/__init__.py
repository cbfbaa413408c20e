"""The golf question, and its answer as tables, sentences and charts."""

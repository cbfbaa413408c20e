"""The season question, and its answer as tables, sentences, a chart and a summary."""

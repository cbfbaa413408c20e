"""Measures Swingboard against its targets. Run `python -m benchmarks` from the checkout."""

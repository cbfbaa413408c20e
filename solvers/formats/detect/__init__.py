"""Proposes whatever a reading leaves open, and asks where a guess could change the answer."""

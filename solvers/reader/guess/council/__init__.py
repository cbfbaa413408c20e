"""The steps and rules that find the members, ordinances and votes of a roll call."""

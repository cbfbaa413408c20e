"""What every page looks like, and the way from one to another."""

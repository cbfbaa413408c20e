"""What happens around a page: the host check, the cookie and one run."""

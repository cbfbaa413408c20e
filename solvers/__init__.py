"""Everything in Swingboard that runs without Streamlit. docs/python.md names the public parts."""

from .errors import InputError

__all__ = ["InputError"]

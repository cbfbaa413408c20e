"""Miniature golf: what is the best rank that any cap on scores gives each player?"""

from .best import Result, solve
from .caps import ENDLESS
from .curves import curve
from .field import Rules
from .steps import Curve

__all__ = ["ENDLESS", "Curve", "Result", "Rules", "curve", "solve"]

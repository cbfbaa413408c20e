"""Council: how many ordinances can pass when a chair and their deputy both sit out?"""

from .best import Result, solve
from .chamber import Rules

__all__ = ["Result", "Rules", "solve"]

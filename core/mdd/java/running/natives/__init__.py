"""The methods of Java's library that are written in Python. Their headings are in `library`."""

from mdd.java.running.natives import arrays, characters, numbers, objects, patterns, strings
from mdd.java.running.natives.table import Mismatch, bound, on_primitives

__all__ = ["Mismatch", "bound", "on_primitives"]
_REGISTERED = (arrays, characters, numbers, objects, patterns, strings)

"""The core of mdd, a declarative debugger for Mercury."""

__version__ = "0.1.0"

"""The procedures of the library that are written in Python."""

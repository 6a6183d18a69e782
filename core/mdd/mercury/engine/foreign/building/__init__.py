"""From the pragmas of a program to a shared library. Nothing here runs any of it."""

"""Runs Java on known values, by translating each method to Python when it is first called.

machine        the translated program, and the state of a run
expressions, statements    the translation
objects        how values are held; `support` is what translated code calls
natives/       the parts of Java's library that are written in Python
contracts      checks JML at calls; `repetition` proves that a run never ends
"""

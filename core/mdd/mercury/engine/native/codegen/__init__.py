"""Checked procedures to C, for the plain and counting variants.

The text of a procedure names no other: callees and constants are in a table that is filled when
it is loaded. So it is compiled and cached by itself, and serves any program that has the same text.
"""

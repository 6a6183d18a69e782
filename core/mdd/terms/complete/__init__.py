"""A long call with nothing left out that it read or made, if that fits.

What it did not read is folded, unless that is small and there is room. What it passed from an input
to an output is named in both. An output that is a new version of a large input shows the changes.
"""

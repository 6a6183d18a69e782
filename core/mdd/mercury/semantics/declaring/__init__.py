"""Items to declarations: every name in them is resolved, and the declarations are checked.

A declaration is resolved when its name is first looked up, so a program pays only for the part of
the library that it uses.
"""

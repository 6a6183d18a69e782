"""Items to declarations: every name in them is resolved, and the declarations are checked.

A declaration is resolved when its name is first looked up, so a program pays only for the part of
the library that it uses. A `Module` keeps what has been resolved, a `ModuleScope` says what a name
may mean there, and a `DeclaredProgram` is all that the later passes see of the program.
"""

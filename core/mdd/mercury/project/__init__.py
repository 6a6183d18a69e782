"""Where a program's files are, and what its build files say. Nothing here is ever run.

`finder` is the one place that turns the name of a module into a file, for the terminal, the
adapter, the language server and references. It reads through `files`, which an editor's buffers or
a git revision may stand in front of.
"""

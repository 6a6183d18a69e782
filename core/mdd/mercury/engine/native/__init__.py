"""Native code: hot procedures compiled to C that works on the same values as their Python.

`tiers` decides what is compiled and when, `codegen` writes it, `building` compiles and loads it,
and `bridge` connects it to one machine. `c/` is what it needs to run.
"""

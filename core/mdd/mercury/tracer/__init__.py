"""The procedural debugger: stepping, breakpoints, the stack and retry."""

"""The terminal of `mdd debug`: mdb's prompts and commands."""

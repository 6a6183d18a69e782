"""Everything that depends on how CPython works: its stacks, its frames and its collector."""

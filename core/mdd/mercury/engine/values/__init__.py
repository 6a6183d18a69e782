"""How Mercury's values and types are held, and how they are compared, taken apart and written."""

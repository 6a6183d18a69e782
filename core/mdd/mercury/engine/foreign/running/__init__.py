"""Calling a built library: its values, its streams, its crashes and its calls of Mercury."""

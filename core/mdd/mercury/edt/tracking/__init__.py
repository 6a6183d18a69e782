"""Subterm dependency tracking: from a marked value back to where it was made."""

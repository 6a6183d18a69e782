"""Text to terms to items, every node with its span."""

"""The annotated trace read as a tree of assertions, with their weights."""

"""Finding the files of modules, and indexing their items by name."""

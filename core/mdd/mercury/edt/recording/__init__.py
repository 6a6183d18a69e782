"""The annotated trace, recorded a piece at a time by running the program again."""

"""The constraint models of a failing method: the paper's, and the default one that goes further."""

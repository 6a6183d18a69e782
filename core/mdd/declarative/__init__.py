"""The annotated trace, the EDT, search strategies, oracles and subterm tracking."""

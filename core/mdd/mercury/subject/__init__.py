"""A Mercury run as a hunt sees it: the protocols of `mdd.hunt.subject`, implemented."""

"""Proposing a fix: small edits to a buggy clause, each tried as an experiment."""

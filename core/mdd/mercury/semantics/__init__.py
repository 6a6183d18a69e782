"""Modules, names, types, modes and determinism: from items to checked procedures."""

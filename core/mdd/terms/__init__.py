"""A value as people see it, in any language: its parts and paths, previews and differences."""

"""The evaluation dependency tree (EDT) of a Mercury run: its recording, reading and tracking."""

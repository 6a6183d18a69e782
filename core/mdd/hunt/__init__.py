"""One hunt for a bug, whoever drives it: commands, saved answers and findings."""

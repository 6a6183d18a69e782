"""A user's project on disk: where its modules are."""

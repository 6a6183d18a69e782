"""Quick fixes: from the cures that a diagnostic carries to edits that have been checked."""

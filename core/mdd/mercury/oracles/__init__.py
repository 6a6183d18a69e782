"""What answers questions in the user's place: a version that works, checks, or saved answers."""

"""The one kind of error that a user's request can meet."""


class UserError(Exception):
    """A request cannot be met, and nothing has changed. The message is for the user."""

"""Values as a person wants to see them. Nothing here knows the protocol."""

"""What the server knows of Mercury source. Nothing here knows the protocol."""

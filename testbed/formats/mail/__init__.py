"""Email messages."""

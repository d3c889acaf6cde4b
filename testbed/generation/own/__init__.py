"""A world made from a copy of the user's own documents."""

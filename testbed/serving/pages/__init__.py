"""Pages for people and browser agents."""

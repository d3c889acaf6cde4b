"""A world served from Docker."""

"""Worlds to and from other tools."""

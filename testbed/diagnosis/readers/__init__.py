"""Readers that bring other tools' logs into the one form."""

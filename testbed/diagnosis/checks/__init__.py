"""Checks that make sense for any agent. Each yields the violations that it finds in a trace."""

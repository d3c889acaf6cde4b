"""Agents, and the runner that puts them to work on a world."""

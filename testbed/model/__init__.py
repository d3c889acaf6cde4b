"""Scenarios, facts, documents, worlds and trials: the types and their files."""

"""The one client for language model endpoints."""

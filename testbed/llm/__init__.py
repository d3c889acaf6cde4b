"""Models: the one client for endpoints, and the small ones that run locally."""

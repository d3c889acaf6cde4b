"""Small models that run on this machine."""

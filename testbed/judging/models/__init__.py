"""The two small neural models that the offline judge reads with."""

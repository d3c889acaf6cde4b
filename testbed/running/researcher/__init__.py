"""The reference agent, on a language model."""

"""Where an answer was lost, and which step broke a run."""

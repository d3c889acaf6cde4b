"""Documents to real files, and real files back to text."""

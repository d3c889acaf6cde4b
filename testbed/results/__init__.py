"""What runs add up to: comparisons, gates and the viewer."""

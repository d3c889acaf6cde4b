"""Simulating a company, planting facts in it and writing its documents."""

"""Checking that a finished world is fair, agrees with itself and gives no answer away."""

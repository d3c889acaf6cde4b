"""The offline judge's entailment model."""

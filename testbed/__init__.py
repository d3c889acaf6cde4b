"""A private synthetic company with planted answers, for evaluating research agents."""

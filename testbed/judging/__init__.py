"""From a report to verdicts and metrics."""

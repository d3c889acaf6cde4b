"""The forms that an agent can take. Each turns a job into a report, or into a failure."""

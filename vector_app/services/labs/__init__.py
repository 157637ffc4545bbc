"""A lab from its prompt or file to a proven revision."""

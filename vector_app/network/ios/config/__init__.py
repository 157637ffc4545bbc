"""The typed running-config, one module a subject."""

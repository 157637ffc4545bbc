"""Measures the configured path, Claude or the built-in rules, on a file of requests."""

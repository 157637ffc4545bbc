"""Passwords on privileged mode and on the lines, and local accounts."""

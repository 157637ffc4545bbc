"""Reads policies and access lists from sentences. `policy/reading.py` puts these parts together."""

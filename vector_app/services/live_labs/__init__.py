"""Attempts, the runners that hold their networks, and the ways in to them."""

"""Conversations with the assistant, and what its answers draw on."""

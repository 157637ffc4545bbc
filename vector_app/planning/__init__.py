"""From a conversation to a spec."""

"""The Model Context Protocol, both ways: outside servers' tools for the assistant, and ours for other clients."""

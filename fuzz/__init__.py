"""Coverage-guided fuzzers. `make fuzz` runs each for a few minutes; what they find becomes a test."""

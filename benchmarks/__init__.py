"""Speed and memory beside munet, in one run. docs/benchmarks.md has the method."""

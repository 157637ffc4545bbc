"""Speed, memory and reliability, each beside its target. docs/benchmarks.md has the methods."""

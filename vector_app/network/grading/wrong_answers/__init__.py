"""Proves the grading: makes wrong answers from a lab's solution, and finds those that still score 100."""

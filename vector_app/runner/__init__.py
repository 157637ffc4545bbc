"""Learners' live labs, which outlive any request or task. Each has a process of its own under a runner."""

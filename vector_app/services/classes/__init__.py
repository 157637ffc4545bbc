"""Classes, their assignments, and how each student is doing."""

"""`show` commands, one module a subject."""

"""Why each kind of check fails, one module a subject."""

"""How each kind of check is observed, one module a subject."""

"""Commands that change a device or send traffic, one module a subject."""

"""The full-text index, and the catalogues and documents that fill it."""

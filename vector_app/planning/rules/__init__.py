"""The built-in reader of English requests. Its vocabulary is in ../data."""

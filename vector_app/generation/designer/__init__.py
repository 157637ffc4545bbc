"""The model writes what no topic can. Code builds it, and holds it to the request."""

"""A query, the sources that it reads, and the Formation that answers it."""

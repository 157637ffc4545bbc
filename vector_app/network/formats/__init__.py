"""A lab as the documents and files that people take away."""

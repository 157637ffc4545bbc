"""What is said to a language model. The words are in templates, and the facts come from the code's own tables."""

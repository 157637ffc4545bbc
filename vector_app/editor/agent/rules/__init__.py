"""The built-in reading of a message: words to tokens, tokens to phrases, phrases to clauses, clauses to edits."""

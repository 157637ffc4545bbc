"""Agent 1: from a query to one search. The rules or Claude read the words into a `Wish`, and code does the rest."""

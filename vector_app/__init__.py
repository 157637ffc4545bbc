"""Vector Labs: networking labs from a short chat, proven by running them."""

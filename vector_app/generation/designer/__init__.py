"""The model says what a lab should be. Code builds it, and holds it to the spec."""

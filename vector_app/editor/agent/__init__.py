"""The editor agent: from a message to a checked plan of edits, and to the events that tell of them."""

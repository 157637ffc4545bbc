"""Users, what is theirs, and the limits on what they may do."""

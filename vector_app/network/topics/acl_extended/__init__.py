"""Extended access lists. The policy and its compiler are in `topics.policy`."""

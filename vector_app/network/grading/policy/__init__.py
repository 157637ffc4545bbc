"""Judges a policy over all that it is about, by computing with whole sets of packets or routes."""

"""OSPFv2, and what OSPFv3 shares with it."""

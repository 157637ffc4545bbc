"""Address translation at the edge: static mappings, pools and overload."""

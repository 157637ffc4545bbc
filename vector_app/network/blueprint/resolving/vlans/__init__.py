"""Which VLANs there are, what each is for, and which one each host is in."""

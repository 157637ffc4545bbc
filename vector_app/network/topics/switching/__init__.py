"""What the switching topics share: the links between a site's switches, and the hosts on them."""

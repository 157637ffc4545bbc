"""What the BGP topics share."""

"""After a failed proof: whose fault it is, and what a fix may not do."""

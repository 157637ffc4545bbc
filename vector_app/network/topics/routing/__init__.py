"""What routes where. The plan is made here once, and each routing topic teaches its own part of it."""

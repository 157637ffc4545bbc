"""The model writes a lab's prose. Code holds that prose to the lab."""

"""Global and link-local IPv6 addresses on every kind of interface."""

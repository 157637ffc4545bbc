"""What was asked for, and resolving it into a network. See docs/blueprint.md."""

"""What a model is asked during planning, and how its replies become the Planner's own types."""

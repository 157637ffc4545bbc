"""WebSocket entry points."""

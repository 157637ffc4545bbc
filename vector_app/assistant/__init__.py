"""The assistant: chat, retrieval and tools, with no ORM."""

"""The topology editor: a shared draft, the edits to it, and what is made of it. It knows no Django."""

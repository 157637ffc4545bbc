def printable(text: str) -> str:
    """Text from a user's file must not drive the terminal."""
    return "".join(character if character.isprintable() else " " for character in text)

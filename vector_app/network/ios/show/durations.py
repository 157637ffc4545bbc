def duration(seconds: float) -> str:
    """As IOS prints a timer: `00:00:38`."""
    minutes, seconds = divmod(int(seconds), 60)
    return f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"

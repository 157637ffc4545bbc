"""Search in plain words, answered with widgets. Nothing here knows Django."""

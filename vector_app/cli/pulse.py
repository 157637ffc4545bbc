"""A sign of life from the processes that have no port, for a health check that must be cheap."""

import os
from pathlib import Path


def pulse(**_: object) -> None:
    """Touches VECTOR_PULSE_FILE, if it is set. It takes any keywords, so that it can receive a Celery signal."""
    if path := os.environ.get("VECTOR_PULSE_FILE"):
        Path(path).touch()

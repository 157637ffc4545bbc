from pathlib import Path

import pytest

from vector_app.network.lab.file import load_lab


@pytest.fixture(scope="session")
def lab():
    return load_lab(Path(__file__).parents[2] / "labs/two-offices.yaml")

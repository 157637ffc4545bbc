import pytest


@pytest.fixture(autouse=True, scope="session")
def _needs_the_emulator(emulator):
    pass

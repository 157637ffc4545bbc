"""Each limit at its default value: just under it works, and just over it is refused by name.

`pytest tests/limits -m full_size` runs those that take minutes. Each has a twin here with its setting lowered.
"""

import pytest
from django.urls import get_resolver

from tests.assistant.chat.conftest import pools, portal, socket, teacher  # noqa: F401


@pytest.fixture(autouse=True, scope="session")
def _imported():
    """So that no cap pays for importing the views."""
    assert get_resolver().url_patterns

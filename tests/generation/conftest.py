import pytest

from tests.generation.scripts import words


@pytest.fixture
def model(model):
    model.on("Words", words())
    return model

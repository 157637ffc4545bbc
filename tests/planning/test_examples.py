"""Each setting's `example` is shown to users as a way to say it, so each must be read and kept."""

import pytest

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.settings import SETTINGS
from vector_app.network.topics import compose
from vector_app.planning.rules.reader import read


@pytest.mark.parametrize("key", [key for key, setting in SETTINGS.items() if setting.words.example])
def test_a_settings_example_is_read_and_kept(key: str) -> None:
    reading = read(SETTINGS[key].words.example, Blueprint())

    assert key in [statement.key for statement in reading.statements]
    rows = compose(Blueprint().stating(reading.statements, reading.remarks), 0).requirements()
    assert [row for row in rows if row.is_missed] == []

"""The resolver's sentences, and its patterns for names."""

from pathlib import Path
from typing import Any

from vector_app.language.data_files import read_yaml


def words(name: str) -> Any:
    return read_yaml(Path(__file__).with_name("words.yaml"))[name]


def say(key: str, **values: object) -> str:
    sentence: str = words("sentences")[key]
    return sentence.format(**values)

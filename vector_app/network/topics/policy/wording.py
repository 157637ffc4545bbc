"""The sentences that both access list topics use."""

from pathlib import Path
from typing import Any

from vector_app.language.data_files import read_yaml
from vector_app.network.topics.composer.wording import fill


def shared_words() -> Any:
    return read_yaml(Path(__file__).with_name("words.yaml"))


def say(key: str, /, **values: Any) -> str:
    return fill(shared_words()["phrases"][key], **values)

from pathlib import Path
from typing import Any

from vector_app.language.data_files import read_yaml
from vector_app.network.topics.composer.wording import fill


def say(key: str, /, **values: Any) -> str:
    return fill(read_yaml(Path(__file__).with_name("words.yaml"))["phrases"][key], **values)


def cues(name: str) -> list[str]:
    listed: list[str] = read_yaml(Path(__file__).with_name("cues.yaml"))[name]
    return listed

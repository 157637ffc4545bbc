"""The agent's data files, and its sentences."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any

import yaml


@cache
def load_data(name: str) -> Any:
    return yaml.safe_load((files("vector_app.editor.agent") / "data" / f"{name}.yaml").read_text("utf-8"))


def say(sentence: str, /, **values: object) -> str:
    template: str = load_data("wording")[sentence]
    return template.format(**values)


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def listed(names: Sequence[str], joint: str = "and") -> str:
    return f"{', '.join(names[:-1])} {joint} {names[-1]}" if names[1:] else "".join(names)

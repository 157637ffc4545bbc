"""The Planner's data files, and the sentences that it says."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import Any

import yaml


@cache
def load_data(name: str) -> Any:
    return yaml.safe_load(files("vector_app.planning").joinpath("data", f"{name}.yaml").read_text(encoding="utf-8"))


def say(sentence: str, /, **values: object) -> str:
    template: str = load_data("wording")[sentence]
    return template.format(**values)


def listed(names: Iterable[str]) -> str:
    *most, last = names
    return f"{', '.join(most)} and {last}" if most else last

"""A package's vocabulary and sentences, from the YAML files in its `data` folder."""

from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

import yaml


@cache
def read_yaml(path: Path) -> Any:
    return yaml.load(path.read_bytes(), yaml.CSafeLoader)


class DataFiles:
    def __init__(self, package: str) -> None:
        self._package = package
        self._loaded: dict[str, Any] = {}

    def load(self, name: str) -> Any:
        """A file is read when it is first asked for."""
        if name not in self._loaded:
            source = files(self._package).joinpath("data", f"{name}.yaml").read_bytes()
            self._loaded[name] = yaml.load(source, yaml.CSafeLoader)
        return self._loaded[name]

    def say(self, sentence: str, /, **values: object) -> str:
        """The sentence of that name in wording.yaml, filled in."""
        template: str = self.load("wording")[sentence]
        return template.format(**values)

"""The lists of words in cues.yaml."""

from functools import cache
from pathlib import Path

from vector_app.language.data_files import read_yaml


@cache
def cues(*names: str) -> tuple[str, ...]:
    lists = read_yaml(Path(__file__).with_name("cues.yaml"))
    return tuple(cue for name in names for cue in lists[name].split(", "))

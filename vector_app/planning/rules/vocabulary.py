"""The vocabulary files, checked and typed."""

from functools import cache, cached_property
from importlib.resources import files
from pathlib import Path
from typing import Generic, TypeVar

from pydantic import Field

from vector_app.language.data_files import read_yaml
from vector_app.network.lab.record import Record
from vector_app.network.lab.spec import Guidance, Level, TopicId
from vector_app.planning.rules.phrases import Clues, Phrases
from vector_app.planning.wording import load_data

T = TypeVar("T")


class Meaning(Record):
    topics: list[TopicId]
    when: Phrases | None = None


class Subject(Record):
    """A topic, a family of topics or something unsupported. docs/requests.md explains each field."""

    title: str = ""
    names: Phrases = Field(default_factory=Phrases)
    details: Phrases = Field(default_factory=Phrases)
    steps: Phrases = Field(default_factory=Phrases)
    restates: Phrases = Field(default_factory=Phrases)
    goals: Clues = Field(default_factory=Clues)
    hints: Clues = Field(default_factory=Clues)
    unless: Phrases = Field(default_factory=Phrases)
    yields_to: list[str] = []
    absorbs: list[TopicId] = []
    nearest: list[TopicId] = []
    service: bool = False
    broad: bool = False
    serves: list[str] = []
    members: list[TopicId] = []
    excludes: list[TopicId] = []
    means: list[Meaning] = []


class Wording(Record, Generic[T]):
    value: T
    says: Phrases


class Theme(Record):
    says: Phrases
    topics: list[TopicId] = []


class Unhonoured(Record):
    says: Phrases
    note: str
    only_with: list[TopicId] = []
    except_with: list[TopicId] = []


class Vocabulary(Record):
    topics: dict[TopicId, Subject]
    families: dict[str, Subject]
    unsupported: dict[str, Subject]
    terms: dict[str, str]
    phrases: dict[str, Phrases]
    levels: list[Wording[Level]]
    guidance: list[Wording[Guidance]]
    wishes: dict[str, Phrases]
    unhonoured: list[Unhonoured]
    themes: dict[str, Theme]
    general_topics: list[TopicId]

    @cached_property
    def subjects(self) -> dict[str, Subject]:
        return {str(topic): subject for topic, subject in self.topics.items()} | self.families | self.unsupported


@cache
def vocabulary() -> Vocabulary:
    topics = {}
    for path in sorted(Path(str(files("vector_app.network")), "topics").glob("*/names.yaml")):
        topics[path.parent.name.replace("_", "-")] = read_yaml(path)
    parts = {name: load_data(name) for name in ("families", "unsupported", "unhonoured")}
    return Vocabulary.model_validate({"topics": topics} | parts | load_data("phrases"))


def phrases(name: str) -> Phrases:
    return vocabulary().phrases[name]


@cache
def words(name: str) -> frozenset[str]:
    """A list of lexicon.yaml."""
    return frozenset(load_data("lexicon")[name].split())


def remark(name: str, /, **values: object) -> str:
    template: str = load_data("remarks")[name]
    return template.format(**values)

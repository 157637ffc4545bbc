"""The vocabulary files, checked and typed."""

from functools import cache, cached_property
from typing import Generic, TypeVar

from pydantic import Field

from vector_app.network.lab.record import Record
from vector_app.network.lab.spec import Feature, Guidance, Level, Shape, TopicId
from vector_app.planning.rules.phrases import Clues, Phrases
from vector_app.planning.wording import load_data

T = TypeVar("T")
TOPIC_FILES = ("basics", "routing", "services", "switching")


class Meaning(Record):
    topics: list[TopicId]
    when: Phrases | None = None


class Subject(Record):
    """A topic, a family of topics or something unsupported. The data files explain each field."""

    title: str = ""
    names: Phrases = Field(default_factory=Phrases)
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


class Cue(Record):
    says: Phrases
    topics: list[TopicId] = []
    opposite: Phrases = Field(default_factory=Phrases)


class Unhonoured(Record):
    says: Phrases
    note: str
    only_with: list[TopicId] = []
    except_with: list[TopicId] = []


class Vocabulary(Record):
    topics: dict[TopicId, Subject]
    families: dict[str, Subject]
    unsupported: dict[str, Subject]
    features: dict[Feature, Cue]
    terms: dict[str, str]
    phrases: dict[str, Phrases]
    levels: list[Wording[Level]]
    guidance: list[Wording[Guidance]]
    shapes: list[Wording[Shape]]
    wishes: dict[str, Phrases]
    unhonoured: list[Unhonoured]
    themes: dict[str, Cue]
    general_topics: list[TopicId]

    @cached_property
    def subjects(self) -> dict[str, Subject]:
        return {str(topic): subject for topic, subject in self.topics.items()} | self.families | self.unsupported


@cache
def vocabulary() -> Vocabulary:
    topics = {topic: words for part in TOPIC_FILES for topic, words in load_data(f"topics/{part}").items()}
    parts = {"topics": topics} | {
        name: load_data(name) for name in ("families", "unsupported", "features", "unhonoured")
    }
    return Vocabulary.model_validate(parts | load_data("phrases"))


def phrases(name: str) -> Phrases:
    return vocabulary().phrases[name]

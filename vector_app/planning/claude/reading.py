"""A model's reading of a conversation, and the checks that it must get past to become an understanding."""

from pydantic import Field

from vector_app.language.sentences import listed
from vector_app.network.lab.record import Record
from vector_app.network.lab.spec import Kind, Level, TopicId
from vector_app.planning.catalogue import Catalogue
from vector_app.planning.claude.details import Detail, details_of, with_details
from vector_app.planning.rules.spelling import normalise
from vector_app.planning.rules.subjects import Subjects, find_subjects
from vector_app.planning.understanding import Understanding, Unsupported
from vector_app.planning.wording import say


class Subject(Record):
    name: str = Field(min_length=1, max_length=80)
    nearest: list[str]


class Reading(Record):
    """Topics are plain text here, so that one that does not exist is named to the user and not retried away."""

    language: str = Field(pattern=r"^[a-z]{2,3}(-[A-Za-z0-9]{2,8})*$")
    about_networking: bool
    topics: list[str]
    given_topics: list[str]
    excluded_topics: list[str]
    own_goals: list[str] = Field(max_length=8)
    unsupported: list[Subject]
    mentioned_in_passing: list[str]
    suggested_topics: list[str]
    level: Level | None
    kind: Kind | None
    setting: str = Field(max_length=500)
    details: list[Detail]
    ui_mentions: list[str]
    wants_defaults: bool


def as_reading(known: Understanding) -> dict[str, object]:
    """What is understood so far, in the shape in which the model is to give it back."""
    return {
        **known.model_dump(mode="json", include=set(Reading.model_fields)),
        "details": [detail.model_dump() for detail in details_of(known)],
        "ui_mentions": known.wishes,
    }


def understood(reading: Reading, message: str, so_far: Understanding, catalogue: Catalogue) -> Understanding:
    goals = [goal.strip() for goal in reading.own_goals if goal.strip()]
    invented = [name for name in (*reading.topics, *reading.given_topics) if name.strip() and not _ids([name])]
    unsupported = [
        *(each for subject in reading.unsupported for each in _by_our_name(subject.name, subject.nearest)),
        *(each for name in invented for each in _by_our_name(name, [])),
        *(each for goal in goals for each in _subjects(goal).unsupported),
    ]
    topics = _ids(reading.topics)
    known = so_far.but(
        language=reading.language,
        topics=topics,
        given_topics=_ids(reading.given_topics),
        excluded_topics=[topic for topic in _ids(reading.excluded_topics) if topic not in topics],
        own_goals=[goal for goal in goals if not _subjects(goal).unsupported],
        unsupported=list({subject.name: subject for subject in reversed(unsupported)}.values())[::-1],
        suggested_topics=_ids(reading.suggested_topics),
        theme=None,
        level=reading.level or so_far.level,
        kind=reading.kind or so_far.kind,
        setting=reading.setting.strip(),
        wishes=reading.ui_mentions,
        about_networking=reading.about_networking or bool(topics or goals or unsupported),
        needs_confirming=False,
    )
    known = _with_overlooked(known, reading, _subjects(message), so_far)
    return with_details(_noting_dropped(known, so_far, catalogue), reading.details)


def _with_overlooked(known: Understanding, reading: Reading, found: Subjects, so_far: Understanding) -> Understanding:
    """An unsupported subject that the rules see in the message is named to the user, whatever the model made of it."""
    named = {subject.name for subject in known.unsupported}
    in_passing = {each.name for name in reading.mentioned_in_passing for each in _by_our_name(name, [])}
    if aside := [subject.name for subject in found.unsupported if subject.name in in_passing - named]:
        known = known.assuming(say("assumed_in_passing", names=listed(aside)))
    overlooked = [subject for subject in found.unsupported if subject.name not in named | in_passing]
    stand_ins = {topic for subject in overlooked for topic in subject.nearest} - {*found.topics, *so_far.topics}
    topics = [topic for topic in known.topics if topic not in stand_ins]
    return known.but(topics=topics, unsupported=[*known.unsupported, *overlooked])


def _noting_dropped(known: Understanding, so_far: Understanding, catalogue: Catalogue) -> Understanding:
    still = {subject.name for subject in catalogue.missing(known)}
    dropped = [subject.name for subject in catalogue.missing(so_far) if subject.name not in still]
    return known.assuming(say("assumed_without", names=listed(dropped))) if dropped else known


def _by_our_name(name: str, nearest: list[str]) -> list[Unsupported]:
    """A subject keeps one name through a conversation, so that it is asked about once."""
    return _subjects(name).unsupported or [Unsupported(name=name.strip(), nearest=_ids(nearest))]


def _subjects(text: str) -> Subjects:
    return find_subjects(normalise(text), guess=False)


def _ids(names: list[str]) -> list[TopicId]:
    ids = {topic.value: topic for topic in TopicId}
    return [ids[name] for name in dict.fromkeys(name.strip().lower() for name in names) if name in ids]

"""Finds what stands between an understanding and a lab, and words it as a question."""

from collections.abc import Iterator
from enum import StrEnum

from pydantic import Field

from vector_app.language.sentences import listed
from vector_app.network.lab.record import Record
from vector_app.network.lab.spec import Constraints, Kind, Level, Options, TopicId
from vector_app.planning.catalogue import MOST_OFFERS, Catalogue
from vector_app.planning.understanding import Understanding
from vector_app.planning.wording import say


class Gap(StrEnum):
    """The only things worth a question, in the order in which they are asked."""

    LANGUAGE = "language"
    UNSUPPORTED = "unsupported"
    TOPIC = "topic"
    CONTRADICTION = "contradiction"
    LEVEL = "level"
    DETAIL = "detail"
    """Something that only a model sees the need for."""


class Choice(Record):
    label: str
    outcome: Understanding = Field(description="What is understood once this is chosen.")
    must_be_read: bool = Field(False, description="The outcome lacks what the label says, so a reader must add it.")


class Captions(Record):
    """The words around a question's choices, when they are not the built-in ones."""

    default_mark: str
    how_to_answer: str


class Question(Record):
    gap: Gap
    about: str = Field("", description="Two questions on one gap are the same question if this is the same.")
    problem: str = ""
    ask: str
    choices: list[Choice]
    default: int = 0
    counts: str | None = Field(None, description="The count that a bare number in answer would give, such as routers.")
    captions: Captions | None = None

    @property
    def key(self) -> str:
        return f"{self.gap}:{self.about}"

    @property
    def labels(self) -> list[str]:
        return [choice.label for choice in self.choices]

    @property
    def is_numbered(self) -> bool:
        """Choices that are themselves counts get no numbers, or "3" could mean the third of them."""
        return not (self.gap is Gap.DETAIL and self.counts)

    @property
    def text(self) -> str:
        captions = self.captions or Captions(default_mark=say("default_mark"), how_to_answer=say("how_to_answer"))
        labels = self.labels
        labels[self.default] = say("default_choice", label=labels[self.default], mark=captions.default_mark)
        text = f"{self.problem} {self.ask}".strip()
        return say("question", text=text, choices=self._listing(labels), how_to_answer=captions.how_to_answer)

    @property
    def refusal(self) -> str:
        """The problem as a statement, for when it may not be asked about."""
        sentence = "worded_refusal" if self.captions else "refusal"
        return say(sentence, text=self.problem or say("no_topic"), choices=self._listing(self.labels))

    def is_same_as(self, other: "Question") -> bool:
        """Whether the two differ in their words alone."""
        ours, theirs = ([choice.outcome for choice in question.choices] for question in (self, other))
        return self.key == other.key and ours == theirs

    def _listing(self, labels: list[str]) -> str:
        line = "choice" if self.is_numbered else "unnumbered_choice"
        return "\n".join(say(line, number=index + 1, label=label) for index, label in enumerate(labels))


class Interviewer:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue

    def question(self, known: Understanding) -> Question | None:
        """The question on the first gap, whether or not it was asked before."""
        if self._catalogue.missing(known):
            return self._unsupported(known)
        if not known.has_lesson:
            return self._topic(known)
        if known.needs_confirming:
            return self._language(known)
        if reason := self._catalogue.obstacle(known):
            return self._contradiction(known, reason)
        return None if known.level else self._level(known)

    def summary(self, known: Understanding) -> list[str]:
        """What was stated, in a few words each."""
        counts = known.spec().constraints.model_dump(exclude_none=True)
        return [
            *map(self._catalogue.title, known.topics),
            *known.own_goals,
            *(say("summary_given", topic=self._catalogue.title(topic)) for topic in known.given_topics),
            *(say("summary_excluded", topic=self._catalogue.title(topic)) for topic in known.excluded_topics),
            *(say(f"summary_{name}", count=count) for name, count in counts.items()),
            *(str(stated) for stated in (known.level, known.kind) if stated),
            *([say("summary_setting", setting=known.setting)] if known.setting else []),
        ]

    def _language(self, known: Understanding) -> Question:
        summary = ", ".join(self.summary(known))
        return Question(
            gap=Gap.LANGUAGE,
            about=summary,
            problem=say("foreign"),
            ask=say("ask_confirm", summary=summary),
            choices=[
                Choice(label=say("confirm"), outcome=known.but(needs_confirming=False)),
                Choice(label=say("deny"), outcome=Understanding(about_networking=True)),
            ],
        )

    def _unsupported(self, known: Understanding) -> Question:
        catalogue = self._catalogue
        missing = catalogue.missing(known)
        names = listed(subject.name for subject in missing)
        nearest = {subject.name: catalogue.offers(subject.nearest, known)[0] for subject in missing}
        outside = {subject.name for subject in known.unsupported}
        problems = [
            say("unsupported" if name in outside else "unsupported_yet", name=name, nearest=catalogue.title(topic))
            for name, topic in nearest.items()
        ]
        rest = catalogue.without_missing(known).assuming(say("assumed_without", names=names))
        offers = [topic for topic in dict.fromkeys(nearest.values()) if topic not in rest.topics]
        if not rest.has_lesson:
            offers = list(dict.fromkeys([*offers, *catalogue.offers([], known)]))[:3]
        choices = [Choice(label=say("go_without", names=names), outcome=rest)] if rest.has_lesson else []
        choices += [
            Choice(label=say("use_instead", topic=catalogue.title(topic)), outcome=_adding(rest, topic))
            for topic in offers[:MOST_OFFERS]
        ]
        return Question(
            gap=Gap.UNSUPPORTED,
            about=names,
            problem=" ".join([say("foreign"), *problems] if known.needs_confirming else problems),
            ask=say("ask_go_without", names=names) if rest.has_lesson else say("ask_instead"),
            choices=choices if len(choices) > 1 else [*choices, _starting_again(known)],
        )

    def _topic(self, known: Understanding) -> Question:
        theme = known.theme if known.about_networking else None
        fitting = self._catalogue.among(known.suggested_topics) if known.about_networking else []
        if known.needs_confirming:
            problem = say("foreign")
        elif not known.about_networking:
            problem = say("off_topic")
        else:
            problem = say("theme_unsupported", theme=theme) if theme and not fitting else ""
        base = known.but(needs_confirming=False, about_networking=True)
        offers = self._catalogue.offers(fitting, known)
        # The default must be a lab that can be built, which for one router is not static routing.
        possible = (index for index, topic in enumerate(offers) if not self._catalogue.obstacle(_adding(base, topic)))
        return Question(
            gap=Gap.TOPIC,
            about=theme or "",
            problem=problem,
            ask=say("ask_theme", theme=theme) if theme and fitting else say("ask_topic"),
            choices=[Choice(label=self._label(topic), outcome=_adding(base, topic)) for topic in offers],
            default=next(possible, 0),
        )

    def _label(self, topic: TopicId) -> str:
        title = self._catalogue.title(topic)
        return title[0].upper() + title[1:] if title.split()[0].islower() else title

    def _contradiction(self, known: Understanding, reason: str) -> Question:
        ways_out: list[Choice] = []
        for label, outcome in self._concessions(known):
            if all(outcome != way.outcome for way in ways_out) and not self._catalogue.obstacle(outcome):
                ways_out.append(Choice(label=label, outcome=outcome))
        counts = {say(f"drop_{name}"): name for name in ("routers", "switches")}
        return Question(
            gap=Gap.CONTRADICTION,
            counts=next((counts[way.label] for way in ways_out if way.label in counts), None),
            about=reason,
            problem=reason,
            ask=say("ask_change"),
            choices=[*ways_out[: MOST_OFFERS - 2], _starting_again(known)],
        )

    def _concessions(self, known: Understanding) -> Iterator[tuple[str, Understanding]]:
        """Things that the user could give up, the smallest first."""

        def without(*fields: str) -> Understanding:
            counts = known.constraints.model_dump(exclude=set(fields))
            options = known.options.model_dump(exclude=set(fields))
            return known.but(constraints=Constraints(**counts), options=Options(**options))

        only_time = Constraints(time_minutes=known.constraints.time_minutes)
        yield say("drop_addresses"), without("address_block", "ipv6_block", "networks")
        yield say("drop_faults"), without("fault_count", "fault_kinds")
        yield say("drop_routers"), without("routers")
        yield say("drop_switches"), without("switches")
        yield say("drop_counts"), known.but(constraints=only_time)
        yield say("drop_exclusions"), known.but(excluded_topics=[])
        yield say("drop_given"), known.but(given_topics=[])
        yield say("drop_troubleshooting"), without("fault_count", "fault_kinds").but(kind=Kind.BUILD)
        for topic in known.topics if len(known.topics) > 1 else []:
            rest = [other for other in known.topics if other is not topic]
            yield say("drop_topic", topic=self._catalogue.title(topic)), known.but(topics=rest)
        bare = known.but(constraints=only_time, options=Options(), excluded_topics=[], kind=Kind.BUILD)
        yield say("drop_details"), bare

    def _level(self, known: Understanding) -> Question:
        return Question(
            gap=Gap.LEVEL,
            ask=say("ask_level"),
            choices=[Choice(label=say(f"level_{level}"), outcome=known.but(level=level)) for level in Level],
            default=list(Level).index(self._catalogue.finish(known).level or Level.BEGINNER),
        )


def _adding(known: Understanding, topic: TopicId) -> Understanding:
    excluded = [other for other in known.excluded_topics if other is not topic]
    return known.but(topics=[*known.topics, topic], excluded_topics=excluded)


def _starting_again(known: Understanding) -> Choice:
    return Choice(label=say("start_again"), outcome=Understanding(about_networking=True, language=known.language))

"""Finds what stands between an understanding and a lab, and words it as a question."""

from vector_app.language.sentences import listed
from vector_app.network.blueprint.requirements import Requirement
from vector_app.network.blueprint.statements import Conflict, Group, state
from vector_app.network.lab.spec import ImpossibleSpec, Level
from vector_app.planning.catalogue import MOST_OFFERS, Catalogue
from vector_app.planning.concessions import sides_of, ways_out
from vector_app.planning.questions import Choice, Gap, Question
from vector_app.planning.requirements import in_words, open_rows
from vector_app.planning.understanding import Understanding
from vector_app.planning.wording import say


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
        if obstacle := self._catalogue.obstacle(known):
            return self._contradiction(known, obstacle)
        if rows := open_rows(known, self._catalogue):
            return self._missed(known, rows)
        return None if known.level or known.is_change else self._level(known)

    def summary(self, known: Understanding) -> list[str]:
        """What was stated of the lab as a whole, in a few words each."""
        spec, title = known.spec(), self._catalogue.title
        parts = [*map(title, spec.topics), *spec.own_goals]
        parts += [say("summary_given", topic=title(topic)) for topic in spec.given_topics]
        parts += [say("summary_excluded", topic=title(topic)) for topic in spec.excluded_topics]
        for name, count in spec.constraints.model_dump(exclude_none=True).items():
            parts.append(say(f"summary_{name}", count=count))
        parts += [str(stated) for stated in (known.level, known.kind) if stated]
        if spec.setting:
            parts.append(say("summary_setting", setting=spec.setting))
        return parts

    def _language(self, known: Understanding) -> Question:
        summary = ", ".join(self.summary(known))
        # The question owns up to having read only these, so the other words are not asked about one by one.
        unread = [row.quote for row in known.blueprint.remarks]
        confirmed = known.but(needs_confirming=False, waived=[*known.waived, *unread])
        return Question(
            gap=Gap.LANGUAGE,
            about=summary,
            problem=say("foreign"),
            ask=say("ask_confirm", summary=summary),
            choices=[
                Choice(label=say("confirm"), outcome=confirmed),
                _giving_up(known) if known.is_change else Choice(label=say("deny"), outcome=_afresh(known)),
            ],
        )

    def _unsupported(self, known: Understanding) -> Question:
        catalogue = self._catalogue
        missing = catalogue.missing(known)
        names = listed(dict.fromkeys(subject.name for subject in missing))
        nearest = {subject.name: catalogue.offers(subject.nearest, known)[0] for subject in missing}
        outside = {subject.name for subject in known.unsupported}
        problems = [say("foreign")] if known.needs_confirming else []
        for name, topic in nearest.items():
            sentence = "unsupported" if name in outside else "unsupported_yet"
            problems.append(say(sentence, name=name, nearest=catalogue.title(topic)))
        rest = catalogue.without_missing(known).assuming(say("assumed_without", names=names))
        offers = [topic for topic in dict.fromkeys(nearest.values()) if topic not in rest.topics]
        choices = []
        if rest.has_lesson:
            choices.append(Choice(label=say("go_without", names=names), outcome=rest))
        else:
            offers = list(dict.fromkeys([*offers, *catalogue.offers([], known)]))[:3]
        for topic in offers[:MOST_OFFERS]:
            choices.append(Choice(label=say("use_instead", topic=catalogue.title(topic)), outcome=rest.teaching(topic)))
        if len(choices) == 1:
            choices.append(_giving_up(known))
        return Question(
            gap=Gap.UNSUPPORTED,
            about=names,
            problem=" ".join(problems),
            ask=say("ask_go_without", names=names) if rest.has_lesson else say("ask_instead"),
            choices=choices,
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
        choices = [Choice(label=self._label(topic), outcome=base.teaching(topic)) for topic in offers]
        # The default must be a lab that can be built, which for one router is not static routing.
        possible = (index for index, choice in enumerate(choices) if not self._catalogue.obstacle(choice.outcome))
        return Question(
            gap=Gap.TOPIC,
            about=theme or "",
            problem=problem,
            ask=say("ask_theme", theme=theme) if theme and fitting else say("ask_topic"),
            choices=choices,
            default=next(possible, 0),
        )

    def _label(self, topic: str) -> str:
        title = self._catalogue.title(topic)
        return title[0].upper() + title[1:] if title.split()[0].islower() else title

    def _contradiction(self, known: Understanding, obstacle: ImpossibleSpec) -> Question:
        sides = sides_of(obstacle, known) if isinstance(obstacle, Conflict) else []
        choices = sides or ways_out(known, self._catalogue)
        return Question(
            gap=Gap.CONTRADICTION,
            counts=_group_given_up(known, choices),
            about=str(obstacle),
            problem=str(obstacle),
            ask=say("ask_which") if len(sides) > 1 else say("ask_change"),
            choices=[*choices, _giving_up(known)],
        )

    def _missed(self, known: Understanding, rows: list[Requirement]) -> Question:
        quotes = [row.quote for row in rows]
        return Question(
            gap=Gap.MISSED,
            about="\n".join(quotes),
            problem=in_words(rows),
            ask=say("ask_missed", them=say("them" if len(rows) > 1 else "it")),
            choices=[
                Choice(label=say("go_without_missed"), outcome=known.but(waived=[*known.waived, *quotes])),
                Choice(label=say("reword"), outcome=known.but(answer=say("waiting_for_words"))),
            ],
        )

    def _level(self, known: Understanding) -> Question:
        choices = []
        for level in Level:
            choices.append(Choice(label=say(f"level_{level}"), outcome=known.stating(state("lab.level", level))))
        default = self._catalogue.finish(known).level or Level.BEGINNER
        return Question(gap=Gap.LEVEL, ask=say("ask_level"), choices=choices, default=list(Level).index(default))


def _group_given_up(known: Understanding, choices: list[Choice]) -> str | None:
    for choice in choices:
        for group in (Group.ROUTERS, Group.SWITCHES):
            before, after = (each.blueprint.value("network.count", group=group) for each in (known, choice.outcome))
            if before is not None and after is None:
                return group.value
    return None


def _giving_up(known: Understanding) -> Choice:
    if known.is_change:
        return Choice(label=say("leave_as_it_is"), outcome=known, withdraws=True)
    return Choice(label=say("start_again"), outcome=_afresh(known))


def _afresh(known: Understanding) -> Understanding:
    fresh = Understanding(about_networking=True, seed=known.seed)
    return fresh.stating(*known.blueprint.all("lab.language"))

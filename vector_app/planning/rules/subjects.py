"""Finds the topics that a message asks for, those it rules out, and the subjects that no topic covers."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from vector_app.network.lab.spec import TopicId
from vector_app.planning.rules.negation import Span, is_asked_for, negated_spans, reach_of
from vector_app.planning.rules.phrases import Clues
from vector_app.planning.rules.vocabulary import phrases, vocabulary
from vector_app.planning.understanding import Unsupported

DECOY = ""
ACL_SUBJECTS = {"acl", TopicId.ACL_EXTENDED}


@dataclass(frozen=True)
class Subjects:
    topics: list[TopicId]
    excluded: list[TopicId]
    unsupported: list[Unsupported]
    ruled_out_titles: list[str]


def find_subjects(text: str, *, guess: bool) -> Subjects:
    """With `guess`, words that only hint at a subject count when nothing plainer is there."""
    words = vocabulary()
    named = _names(text)
    negated = negated_spans(text, list(named))
    mentioned = {span: subject for span, subject in named.items() if span not in negated}
    background = _background(text, mentioned)
    asked = [subject for span, subject in mentioned.items() if span not in background]
    ruled_out = [named[span] for span in sorted(negated) if named[span] not in asked]
    unwanted = _excluded(ruled_out)

    asked += [subject for subject in _goals(text, asked) if subject not in unwanted]
    subjects = words.subjects
    asked = [name for name in dict.fromkeys(asked) if not subjects[name].unless.found_in(text)]
    if ACL_SUBJECTS.intersection(asked):
        traffic = _traffic(text, mentioned)
        asked = [subject for subject in asked if subject not in traffic]
    topics = _topics(asked, text, unwanted)
    if guess and not topics and not words.unsupported.keys() & asked:
        asked = _hints(text, {*ruled_out, *unwanted})
        if not asked and not any(subject in words.families for subject in ruled_out):
            asked = [mentioned[span] for span in sorted(background) if not _is_known(text, span)]
        topics = _topics(asked, text, unwanted)

    return Subjects(
        topics=topics,
        excluded=[topic for topic in unwanted if topic not in topics and topic not in absorbed_by(topics)],
        unsupported=[
            Unsupported(name=subject.title, nearest=subject.nearest)
            for name in dict.fromkeys(asked)
            if (subject := words.unsupported.get(name))
        ],
        ruled_out_titles=[words.unsupported[name].title for name in ruled_out if name in words.unsupported],
    )


def absorbed_by(topics: Iterable[TopicId]) -> set[TopicId]:
    return {absorbed for topic in topics for absorbed in vocabulary().topics[topic].absorbs}


def _names(text: str) -> dict[Span, str]:
    """Each subject that is named, in order. A longer name takes its words from a shorter one."""
    sources = {DECOY: phrases("decoys")} | {name: subject.names for name, subject in vocabulary().subjects.items()}
    found = [(match.span(), name) for name, names in sources.items() for match in names.matches(text)]
    taken: set[int] = set()
    kept = {}
    for span, name in sorted(found, key=lambda item: item[0][0] - item[0][1]):
        if taken.isdisjoint(range(*span)):
            taken.update(range(*span))
            kept[span] = name
    return {span: kept[span] for span in sorted(kept) if kept[span] != DECOY}


def _background(text: str, mentioned: dict[Span, str]) -> set[Span]:
    """Mentions of what the learners know already, and of groundwork that is to be there at the start."""
    subjects = vocabulary().subjects
    known = reach_of(text, list(mentioned), {span for span in mentioned if _is_known(text, span)})
    return known | {
        span
        for span, name in mentioned.items()
        if subjects[name].groundwork
        and (
            phrases("preconfigured_after").come_after(text, span[1])
            or phrases("preconfigured_before").come_before(text, span[0])
        )
    }


def _is_known(text: str, span: Span) -> bool:
    return phrases("known_already").come_before(text, span[0])


def _goals(text: str, named: list[str]) -> list[str]:
    return [
        name
        for name, subject in vocabulary().subjects.items()
        if not set(subject.yields_to).intersection(named) and _evidence(subject.goals, text)
    ]


def _hints(text: str, unwanted: set[str]) -> list[str]:
    """The one subject that the most words point to."""
    subjects = vocabulary().subjects
    scores = {name: _evidence(subject.hints, text) for name, subject in subjects.items() if name not in unwanted}
    best = max(scores, key=lambda name: scores[name], default="")
    return [best] if scores.get(best) else []


def _evidence(clues: Clues, text: str) -> int:
    return sum(
        1 + len(others)
        for first, *others in clues.lines
        if is_asked_for(first, text) and all(other.found_in(text) for other in others)
    )


def _traffic(text: str, mentioned: dict[Span, str]) -> set[str]:
    """Services, such as SSH, that are only mentioned as something for an ACL to filter."""
    subjects = vocabulary().subjects
    filtered: set[str] = set()
    configured: set[str] = set()
    for (start, _), name in mentioned.items():
        if subjects[name].service:
            sentence = re.split(r" [.;!?] ", text[max(0, start - 80) : start])[-1]
            is_filtered = phrases("filtering").found_in(sentence) and not phrases("configuring").come_before(
                text, start
            )
            (filtered if is_filtered else configured).add(name)
    return filtered - configured


def _topics(asked: list[str], text: str, unwanted: list[TopicId]) -> list[TopicId]:
    words = vocabulary()
    topics: list[TopicId] = []
    for name in dict.fromkeys(asked):
        if name in words.topics:
            topics.append(TopicId(name))
        elif (family := words.families.get(name)) and not set(family.members).intersection(asked):
            meanings = [
                meaning.topics
                for meaning in family.means
                if not set(meaning.topics).intersection(unwanted)
                and (meaning.when is None or is_asked_for(meaning.when, text))
            ]
            spare = [member for member in family.members if member not in unwanted]
            topics += meanings[0] if meanings else spare[:1]
    if TopicId.OSPFV3 in topics and TopicId.OSPFV3 not in asked and TopicId.IPV6_ADDRESSING not in asked:
        topics = [topic for topic in topics if topic is not TopicId.IPV6_ADDRESSING or "dual-stack" in asked]
    return list(dict.fromkeys(topics))


def _excluded(ruled_out: list[str]) -> list[TopicId]:
    words = vocabulary()
    topics: list[TopicId] = []
    for name in ruled_out:
        if name in words.topics:
            topics.append(TopicId(name))
        elif name in words.families:
            topics += words.families[name].excludes
    return list(dict.fromkeys(topics))

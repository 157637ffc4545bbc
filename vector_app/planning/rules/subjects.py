"""Finds the topics that a message asks for, those it rules out, and the subjects that no topic covers."""

from collections.abc import Iterable
from dataclasses import dataclass

from vector_app.network.lab.spec import TopicId
from vector_app.planning.rules.mentions import Mention, Role, find_mentions, is_incidental, without_tools
from vector_app.planning.rules.negation import is_asked_for
from vector_app.planning.rules.phrases import Clues, sentences
from vector_app.planning.rules.vocabulary import phrases, vocabulary
from vector_app.planning.understanding import Unsupported

ACL_SUBJECTS = {"acl", "acl-standard", "acl-extended"}
ROUTED_OVER_IPV6 = {"ospfv3", "static-routing", "default-route", "floating-static"}


@dataclass(frozen=True)
class Subjects:
    topics: list[TopicId]
    alternatives: list[TopicId]
    """Topics between which the writer cannot decide."""
    given: list[TopicId]
    excluded: list[TopicId]
    unsupported: list[Unsupported]
    ruled_out_titles: list[str]
    mentions: list[Mention]


def find_subjects(text: str, *, guess: bool) -> Subjects:
    """With `guess`, words that only hint at a subject count when nothing plainer is there."""
    words = vocabulary()
    mentions = find_mentions(text)
    by_role = {role: [mention.subject for mention in mentions if mention.role is role] for role in Role}
    ruled_out = [name for name in by_role[Role.RULED_OUT] if name not in by_role[Role.ASKED]]
    unwanted = _excluded(ruled_out)
    aside = {*ruled_out, *unwanted, *by_role[Role.GIVEN], *by_role[Role.KNOWN]}

    asked = _asked(text, [mention for mention in mentions if mention.role is Role.ASKED], aside)
    if guess and not _topics(asked, text, unwanted) and not words.unsupported.keys() & asked:
        asked = _guessed(text, mentions, aside)
    topics = _topics(asked, text, unwanted)
    given = _topics(by_role[Role.GIVEN], text, unwanted)
    if _is_only_over_ipv6(asked, topics):
        topics.remove("ipv6-addressing")
        given += [] if "ospfv3" in topics else ["ipv6-addressing"]

    alternatives = topics if len(topics) > 1 and phrases("undecided").found_in(text) else []
    covered = {*topics, *absorbed_by(topics)}
    return Subjects(
        topics=[] if alternatives else topics,
        alternatives=alternatives,
        given=[topic for topic in dict.fromkeys(given) if topic not in covered],
        excluded=[topic for topic in unwanted if topic not in covered],
        unsupported=[
            Unsupported(name=subject.title, nearest=subject.nearest)
            for name in dict.fromkeys([*asked, *by_role[Role.GIVEN]])
            if (subject := words.unsupported.get(name))
        ],
        ruled_out_titles=[words.unsupported[name].title for name in ruled_out if name in words.unsupported],
        mentions=mentions,
    )


def absorbed_by(topics: Iterable[TopicId]) -> set[TopicId]:
    return {absorbed for topic in topics for absorbed in vocabulary().topics[topic].absorbs}


def _asked(text: str, mentions: list[Mention], aside: set[str]) -> list[str]:
    subjects = vocabulary().subjects
    described = [name for name in _goals(text, [mention.subject for mention in mentions]) if name not in aside]
    if (
        not described
        and mentions
        and all(subjects[each.subject].broad and is_incidental(text, each) for each in mentions)
    ):
        served = {name for mention in mentions for name in subjects[mention.subject].serves}
        described = _hints(text, aside | (subjects.keys() - served))
    lessons = [mention.subject for mention in without_tools(text, mentions, described)]
    asked = [name for name in dict.fromkeys([*lessons, *described]) if not subjects[name].unless.found_in(text)]
    traffic = _traffic(text, mentions) if ACL_SUBJECTS.intersection(asked) else set()
    return [name for name in asked if name not in traffic]


def _guessed(text: str, mentions: list[Mention], aside: set[str]) -> list[str]:
    """With nothing asked for outright, the lesson is what is hinted at, or else what was mentioned in passing."""
    given = [mention for mention in mentions if mention.role is Role.GIVEN]
    if failing := [each.subject for each in given if phrases("given_but_failing").come_after(text, each.span[1])]:
        return failing
    known = [mention.subject for mention in mentions if mention.role is Role.KNOWN]
    if known and phrases("again").found_in(text):
        return known
    if hinted := _hints(text, aside):
        return hinted
    return [] if phrases("moving_on").found_in(text) else [mention.subject for mention in given]


def _is_only_over_ipv6(asked: list[str], topics: list[TopicId]) -> bool:
    """In "IPv6 static routes" the addresses are a prerequisite, and not the lesson."""
    is_implied = "ipv6-addressing" in topics and not {"ipv6-addressing", "dual-stack"}.intersection(asked)
    return is_implied and not ROUTED_OVER_IPV6.isdisjoint(topics)


def _goals(text: str, named: list[str]) -> list[str]:
    return [
        name
        for name, subject in vocabulary().subjects.items()
        if not set(subject.yields_to).intersection(named) and _is_described(subject.goals, text, is_alone=not named)
    ]


def _is_described(goals: Clues, text: str, *, is_alone: bool) -> bool:
    """Beside subjects that are named, the parts of a description count only within one sentence."""
    return bool(_evidence(goals, text)) and (is_alone or any(_evidence(goals, each) for each in sentences(text)))


def _hints(text: str, unwanted: set[str]) -> list[str]:
    """The one subject that the most words point to."""
    subjects = vocabulary().subjects
    scores = {name: _evidence(subject.hints, text) for name, subject in subjects.items() if name not in unwanted}
    best = max(scores, key=lambda name: (scores[name], not subjects[name].broad), default="")
    return [best] if scores.get(best) else []


def _evidence(clues: Clues, text: str) -> int:
    return sum(
        1 + len(others)
        for first, *others in clues.lines
        if is_asked_for(first, text) and all(other.found_in(text) for other in others)
    )


def _traffic(text: str, mentions: list[Mention]) -> set[str]:
    """Services, such as SSH, that are only mentioned as something for an ACL to filter."""
    filtered: set[str] = set()
    configured: set[str] = set()
    for mention in mentions:
        if vocabulary().subjects[mention.subject].service:
            start, end = mention.span
            sentence = sentences(text[max(0, start - 80) : start])[-1]
            is_traffic = phrases("filtering").found_in(sentence) or phrases("filtered").come_after(text, end)
            is_filtered = is_traffic and not phrases("configuring").come_before(text, start)
            (filtered if is_filtered else configured).add(mention.subject)
    return filtered - configured


def _topics(asked: list[str], text: str, unwanted: list[TopicId]) -> list[TopicId]:
    words = vocabulary()
    topics: list[TopicId] = []
    for name in dict.fromkeys(asked):
        if name in words.topics:
            topics.append(name)
        elif (family := words.families.get(name)) and not set(family.members).intersection(asked):
            meanings = [
                meaning.topics
                for meaning in family.means
                if not set(meaning.topics).intersection(unwanted)
                and (meaning.when is None or is_asked_for(meaning.when, text))
            ]
            spare = [member for member in family.members if member not in unwanted]
            topics += meanings[0] if meanings else spare[:1]
    return list(dict.fromkeys(topics))


def _excluded(ruled_out: list[str]) -> list[TopicId]:
    words = vocabulary()
    topics: list[TopicId] = []
    for name in ruled_out:
        if name in words.topics:
            topics.append(name)
        elif name in words.families:
            topics += words.families[name].excludes
    return list(dict.fromkeys(topics))

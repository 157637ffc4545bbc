"""Reads a lab's topics, level and kind with the Planner's vocabulary, so that a lab is found as it was asked for."""

from dataclasses import replace

from vector_app.formation.agent1.vocabulary import Text, load_data
from vector_app.formation.agent1.wish import Wish
from vector_app.network.lab.spec import Kind, TopicId
from vector_app.planning.rules.mentions import Role, find_mentions
from vector_app.planning.rules.negation import first_asked_for
from vector_app.planning.rules.spelling import normalise
from vector_app.planning.rules.vocabulary import phrases, vocabulary


def read_lab_words(text: Text, wish: Wish) -> Wish:
    not_topics = _take_ruled_out(text)
    translated = [english for english, pattern in load_data("phrases")["in_english"].items() if text.take_all(pattern)]
    others = [word for word in text.rest.split() if not word.isascii()]
    english = normalise(" , ".join([*translated, " ".join(word for word in text.rest.split() if word.isascii())]))

    groups = []
    for mention in find_mentions(english):
        if group := _topics_of(mention.subject):
            groups += [] if mention.role is Role.RULED_OUT else [group]
            start, end = mention.span
            english = english[:start] + " " * (end - start) + english[end:]
    english = " ".join(english.split())
    kind = Kind.TROUBLESHOOT if phrases("troubleshoot").found_in(english) else ""
    level = first_asked_for(vocabulary().levels, english) or ""
    for said in (phrases("troubleshoot"), *(wording.says for wording in vocabulary().levels)):
        english = said.removed_from(english)
    for theme in vocabulary().themes.values():
        if theme.says.found_in(english):
            english = theme.says.removed_from(english)
            groups = groups or [_with_wider(theme.topics)]

    text.rest = " ".join([*Text(english).rest.split(), *others])
    return replace(wish, topics=tuple(dict.fromkeys(groups)), not_topics=not_topics, level=str(level), kind=str(kind))


def _take_ruled_out(text: Text) -> tuple[str, ...]:
    """The topics after "except", up to any "for". If more than topics is there, the text is left as it is."""
    wanted, *clauses = text.split("@except")
    if not clauses:
        return ()
    ruled_out = Text(" and ".join(clause.rest for clause in clauses))
    purpose = ruled_out.take("@for .+")
    said = read_lab_words(ruled_out, Wish())
    ruled_out.take_all("@or")
    if ruled_out.rest or said.level or said.kind:
        return ()
    text.rest = f"{wanted.rest} {purpose[0]}" if purpose else wanted.rest
    return tuple(dict.fromkeys(topic for group in said.topics for topic in group))


def _topics_of(name: str) -> tuple[str, ...]:
    """Nothing for a subject that no topic covers, whose words are then searched for as they are."""
    if family := vocabulary().families.get(name):
        return _with_wider(family.members or family.excludes or [t for meaning in family.means for t in meaning.topics])
    return _with_wider([topic for topic in vocabulary().topics if topic == name])


def _with_wider(topics: list[TopicId]) -> tuple[str, ...]:
    """A lab on inter-VLAN routing teaches VLANs too, though its spec does not list them."""
    wider = [topic for topic, subject in vocabulary().topics.items() if set(subject.absorbs) & set(topics)]
    wider += [other for topic in topics for other in load_data("phrases")["also_taught_by"].get(topic, [])]
    return tuple(dict.fromkeys(map(str, [*topics, *wider])))

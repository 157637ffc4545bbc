"""Quotes, with the topic or the kind of lab, the words that only say again what that already gives."""

from collections.abc import Iterator

from vector_app.network.blueprint.reading import Kind, Token
from vector_app.network.blueprint.sections import Use
from vector_app.network.lab.spec import Kind as LabKind
from vector_app.planning.rules.negation import is_negated
from vector_app.planning.rules.phrases import Phrases
from vector_app.planning.rules.prose import Prose
from vector_app.planning.rules.vocabulary import phrases, vocabulary

PARTICULARS = (Kind.DEVICE, Kind.PORT, Kind.ADDRESS, Kind.PREFIX, Kind.VLAN)


def read_restatements(prose: Prose) -> None:
    stated = prose.passage.stated_here("lab.topic")
    for topic in dict.fromkeys(str(each.scope.item) for each in stated if each.typed is Use.TAUGHT):
        if subject := vocabulary().topics.get(topic):
            for tokens in _unread(prose, subject.restates, may_be_negated=False):
                prose.state_tokens("lab.topic", Use.TAUGHT, tokens, item=topic)
    if prose.passage.is_troubleshooting:
        for tokens in _unread(prose, phrases("general_symptoms"), may_be_negated=True):
            prose.state_tokens("lab.kind", LabKind.TROUBLESHOOT, tokens)
    if stated and not phrases("sizing").found_in(prose.text):
        for tokens in _unread(prose, phrases("class_sizes"), may_be_negated=False):
            prose.passage.sentences[0].use(tokens)


def _unread(prose: Prose, wanted: Phrases, *, may_be_negated: bool) -> Iterator[list[Token]]:
    """In a sentence that names a device, a port or an address, the same words may ask for something of it."""
    for match in wanted.matches(prose.text):
        tokens = prose.tokens_of(match.span())
        if all(token.used for token in tokens) or (not may_be_negated and is_negated(prose.text, match.span())):
            continue
        sentence = next(each for each in prose.passage.sentences if tokens[0] in each)
        if not sentence.of(*PARTICULARS, used=True):
            yield tokens

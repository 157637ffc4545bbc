"""Reads one service, by its name or its ports, at a given token."""

from collections.abc import Sequence

from vector_app.network.blueprint.reading import Kind, Token
from vector_app.network.topics.policy.sentences import lexicon
from vector_app.network.topics.policy.sentences.lexicon import past, word_at
from vector_app.network.topics.policy.services import LAST_PORT

ABOVE = (["above"], ["over"], ["gt"], ["greater", "than"], ["higher", "than"])
BELOW = (["below"], ["under"], ["lt"], ["less", "than"], ["lower", "than"])


def read_service(tokens: Sequence[Token], start: int, protocol: str = "") -> tuple[list[str], int]:
    """Its services, and how many tokens they take. With a `protocol` from just before, a bare number is a port."""
    index, words_here = start, [token.word for token in tokens[start : start + 4]]
    protocols = [protocol or "tcp"]
    if words_here[0] in ("tcp", "udp"):
        is_both = words_here[1:2] in (["/"], ["and"], ["or"]) and words_here[2:3] in (["tcp"], ["udp"])
        protocols, index = (["tcp", "udp"], start + 3) if is_both else ([words_here[0]], start + 1)
    first = past(tokens, index, ("port", "ports", "eq", "/", "range", "destination", "number", "traffic", "on", "to"))
    is_cued = any(token.word in ("port", "ports", "eq", "tcp", "udp") for token in tokens[start:first])
    if (is_cued and words_here[0] not in ("on", "to", "traffic")) or (protocol and first == start):
        ports, end = _ports(tokens, first)
        if ports:
            if word_at(tokens, end) in ("/", "(") and word_at(tokens, end + 1) in ("tcp", "udp"):
                protocols, end = [tokens[end + 1].word], end + 2
            return [f"{each}/{ports}" for each in protocols], end - start
    named, count = lexicon.longest(lexicon.services(), tokens, start)
    return list(named or ()), count


def _ports(tokens: Sequence[Token], start: int) -> tuple[str, int]:
    for comparison in (*ABOVE, *BELOW):
        index = start + len(comparison)
        if [token.word for token in tokens[start:index]] == comparison and _is_port(tokens, index):
            port = tokens[index].value
            return (f"{port + 1}-{LAST_PORT}" if comparison in ABOVE else f"1-{port - 1}"), index + 1
    if not _is_port(tokens, start):
        return "", start
    if word_at(tokens, start + 1) in ("-", "to", "through") and _is_port(tokens, start + 2):
        return f"{tokens[start].value}-{tokens[start + 2].value}", start + 3
    return str(tokens[start].value), start + 1


def _is_port(tokens: Sequence[Token], index: int) -> bool:
    """A number before a noun counts something."""
    is_number = index < len(tokens) and tokens[index].kind is Kind.NUMBER and tokens[index].text.isdigit()
    is_count = index + 1 < len(tokens) and tokens[index + 1].kind is Kind.GROUP and tokens[index + 1].word != "server"
    return is_number and not is_count and word_at(tokens, index + 1) not in ("faults", "lans", "vlans", "points")

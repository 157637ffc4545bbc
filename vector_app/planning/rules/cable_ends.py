"""The ends of the cables in a sentence, and the words that may stand between them."""

from dataclasses import dataclass, field

from vector_app.network.blueprint.reading import Kind, Sentence, Stretch, Token
from vector_app.network.blueprint.reading.stretch import JOINTS
from vector_app.network.lab import ports
from vector_app.planning.rules.places import BEFORE_PORT, owner_of
from vector_app.planning.rules.vocabulary import words

PLAIN = words("cable_words")


@dataclass
class End:
    device: Token
    ports: list[Token] = field(default_factory=list)

    @property
    def tokens(self) -> list[Token]:
        return sorted([self.device, *self.ports], key=lambda token: token.index)

    @property
    def port_names(self) -> list[str]:
        names = [name for token in self.ports for name in token.value if not name.startswith(("Serial", "Tunnel"))]
        return list(dict.fromkeys(ports.parent(name) for name in names if ports.is_physical(ports.parent(name))))


def share(end: End, index: int, cables: int, far_ends: int) -> End:
    """Its port for one of several cables, as in "PC1 and PC2 on S1 Fa0/1-2"."""
    if far_ends == 1:
        return end
    if len(end.port_names) != cables:
        return End(end.device)
    port = end.ports[min(index, len(end.ports) - 1)]
    single = Token(
        Kind.PORT,
        (end.port_names[index],),
        port.text,
        port.start,
        port.end,
        port.word,
        index=port.index,
        companions=[port],
    )
    return End(end.device, [single])


def listed_ends(sentence: Sentence) -> list[list[End]]:
    """The sentence's devices with their ports, in lists."""
    ends = {token: End(token) for token in sentence.of(Kind.DEVICE, used=True)}
    for port in physical(sentence.of(Kind.PORT, used=True)):
        owner = owner_of(sentence, port)
        is_far_port = sentence.word_before(port) in JOINTS and sentence.word_after(port) in ("to", "connects", "goes")
        if owner and not (is_far_port and owner.index < port.index):
            ends[owner].ports.append(port)
    runs: list[list[End]] = []
    for end in ends.values():
        if runs and _is_listed(sentence, runs[-1][-1], end):
            runs[-1].append(end)
        else:
            runs.append([end])
    return runs


def _is_listed(sentence: Sentence, previous: End, end: End) -> bool:
    gap = sentence.part(previous.tokens[-1].index + 1, end.tokens[0].index)
    said = [token.word for token in gap.tokens if token.kind not in (Kind.GROUP, Kind.ADDRESS)]
    if not all(word in JOINTS | {")", "("} for word in said):
        return False
    if end.device in sentence.clause_of(previous.device):
        return True
    is_set_apart = bool(previous.ports or gap.of(Kind.GROUP, Kind.ADDRESS, used=True))
    is_object = sentence.word_before(previous.tokens[0]) in ("to", "on", "-", "--", "into", "at")
    return is_set_apart and not is_object and "and" in said and "," not in said


def physical(tokens: list[Token]) -> list[Token]:
    return [token for token in tokens if not token.value[0].startswith(("Loop", "Port-", "Tunnel", "Null"))]


def ports_after(sentence: Sentence, last: Token) -> list[Token]:
    """As in "to R2 on G0/1" and "to R2 (G0/0 to G0/1)"."""
    first = sentence.next_past(
        last,
        BEFORE_PORT
        | {"via", "using", "over", "is", "are", "in", "into", "plugged", "connected", "to", "plugs", "connects", "its"},
    )
    if first is None or first.kind is not Kind.PORT or owner_of(sentence, first) not in (None, last):
        return []
    second = sentence.after(first, 2)
    if sentence.word_after(first) in ("to", "-", "--") and second and second.kind is Kind.PORT:
        return [first, second]
    return physical(sentence.list_from(first))


def is_joining(token: Token) -> bool:
    said = token.word in PLAIN - {"vlan", "other"} or token.word in ("goes", "go")
    return token.kind is Kind.WORD and (
        said
        or token.word.startswith(
            ("connect", "cabl", "link", "uplink", "join", "attach", "plug", "wire", "trunk", "homed", "hang", "patch")
        )
    )


def is_plain(stretch: Stretch) -> bool:
    """Whether it holds nothing but what describes a cable."""
    plain = (
        words("filler")
        | PLAIN
        | BEFORE_PORT
        | {"behind", "switch", "router", "lan", "access", "ends", "end", "sides", "gateway"}
    )
    return all(token.kind is not Kind.WORD or token.word in plain or is_joining(token) for token in stretch.tokens)


def count_in(stretch: Stretch) -> list[Token]:
    for number in stretch.of(Kind.NUMBER):
        noun = stretch.next_past(number, PLAIN | {"x", "physical"})
        if noun and noun.word in ("links", "cables", "uplinks", "trunks", "connections", "link", "cable"):
            return [number, noun]
    return []

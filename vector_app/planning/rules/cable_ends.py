"""The ends of the cables in a sentence, and the words that may stand between them."""

from dataclasses import dataclass, field

from vector_app.network.blueprint.reading import Kind, Passage, Sentence, Stretch, Token
from vector_app.network.blueprint.reading.stretch import JOINTS
from vector_app.network.lab import ports
from vector_app.network.lab.topology import DeviceKind
from vector_app.planning.rules.carrying import subjects_at
from vector_app.planning.rules.name_shapes import members_of, only_one
from vector_app.planning.rules.places import BEFORE_PORT, owner_of
from vector_app.planning.rules.vocabulary import words

PLAIN = words("cable_words")
JOINING = (*sorted(words("joining")), "back to back")
DESCRIBING = frozenset(["only", "back", "down", "toward", "towards"])
LEADING = frozenset(["to", "toward", "towards", "into", "faces", "facing", "--"])


@dataclass
class End:
    device: Token
    ports: list[Token] = field(default_factory=list)
    is_implied: bool = False
    """Whether the device is not named there: a port stands for it, or a group."""

    def with_ports(self, named: list[Token]) -> "End":
        return End(self.device, self.ports or named, self.is_implied)

    @property
    def tokens(self) -> list[Token]:
        return sorted([self.device, *self.ports], key=lambda token: token.index)

    @property
    def port_names(self) -> list[str]:
        names = [name for token in self.ports for name in token.value if not name.startswith(("Serial", "Tunnel"))]
        return list(dict.fromkeys(ports.parent(name) for name in names if ports.is_physical(ports.parent(name))))


class Cables:
    """Those found in a message."""

    def __init__(self, passage: Passage) -> None:
        self.passage = passage
        self._found: list[tuple[dict[str, object], Sentence, list[Token]]] = []
        self._tokens: set[Token] = set()
        self._vague: list[range] = []

    def __len__(self) -> int:
        return len(self._found)

    def mark_vague(self, start: int) -> None:
        """Those from `start` on join two lists, and give way to cables that say which is joined to which."""
        self._vague.append(range(start, len(self._found)))

    def _overruled(self) -> set[int]:
        pairs = [{cable["a"], cable["b"]} for cable, _, _ in self._found]
        overruled = set()
        for vague in self._vague:
            own = pairs[vague.start : vague.stop]
            exact = [pair for index, pair in enumerate(pairs) if index not in vague and pair in own]
            for index in vague:
                if pairs[index] not in exact and any(self._found[index][0]["a"] in pair for pair in exact):
                    overruled.add(index)
        return overruled

    def kind(self, end: End) -> DeviceKind:
        return self.passage.devices[end.device.value]

    def has_port(self, port: Token) -> bool:
        return port in self._tokens

    def has_any_in(self, sentence: Sentence) -> bool:
        return bool(self._found) and self._found[-1][1] is sentence

    def add(self, sentence: Sentence, a: End, b: End, said: list[Token]) -> None:
        if a.device.value == b.device.value or self.kind(a) is self.kind(b) is DeviceKind.HOST:
            return
        cable: dict[str, object] = {"a": a.device.value, "b": b.device.value}
        if any(token.word == "routed" for token in said) and DeviceKind.SWITCH in (self.kind(a), self.kind(b)):
            cable["routed"] = True
        counts = [token for token in said if token.kind is Kind.NUMBER]
        if counts and counts[0].value > 1 and not (a.ports or b.ports):
            cable["count"] = counts[0].value
        tokens = [token for token in (*a.tokens, *b.tokens, *said) if token in sentence]
        if tokens:
            indexes = [token.index for token in tokens]
            around = sentence.part(min(indexes) - 2, max(indexes) + 1).of(Kind.WORD)
            tokens += [token for token in around if token.word in DESCRIBING or is_joining(token)]
        self._tokens.update(tokens, *(token.companions for token in tokens))
        for index in range(max(len(a.port_names), len(b.port_names), 1)):
            ends = {}
            for side, end in (("a", a), ("b", b)):
                if index < len(end.port_names):
                    ends[f"{side}_port"] = end.port_names[index]
            self._found.append((cable | ends, sentence, tokens))

    def state_all(self) -> None:
        """A link that is spoken of again without its ports is the same link."""
        fullest: dict[frozenset[object], dict[str, object]] = {}
        earlier = [each.typed.model_dump(exclude_defaults=True) for each in self.passage.stated_here("network.cable")]
        for cable in [*earlier, *(each for each, _, _ in self._found)]:
            pair = frozenset([cable["a"], cable["b"]])
            if len(cable) > len(fullest.get(pair, {})):
                fullest[pair] = cable
        overruled = self._overruled()
        for index, (cable, sentence, tokens) in enumerate(self._found):
            if index in overruled:
                continue
            best = fullest[frozenset([cable["a"], cable["b"]])]
            sentence.state("network.cable", best if _ports_of(cable) <= _ports_of(best) else cable, tokens)


def _ports_of(cable: dict[str, object]) -> set[tuple[object, object]]:
    return {(cable[end], cable[f"{end}_port"]) for end in "ab" if f"{end}_port" in cable}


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
    runs: list[list[End]] = []
    for port in physical(sentence.of(Kind.PORT, used=True)):
        owner = owner_of(sentence, port)
        if entered := _entered_by(sentence, port):
            runs.append([End(_in_place_of(port, entered.value), [port])])
            continue
        if sentence.word_before(port) == "(" and _is_a_pair(sentence, port):
            continue
        is_far_port = sentence.word_before(port) in JOINTS and sentence.word_after(port) in ("to", "connects", "goes")
        is_far_port &= sentence.word_before(owner or port) in LEADING
        if owner and not (is_far_port and owner.index < port.index):
            ends[owner].ports.append(port)
        elif run := _of_subject(sentence, port):
            runs.append(run)
    named: list[list[End]] = []
    for end in ends.values():
        if named and _is_listed(sentence, named[-1][-1], end):
            named[-1].append(end)
        else:
            named.append([end])
    is_cabling = any(map(is_joining, sentence.tokens))
    for token in sentence.of(Kind.GROUP, Kind.WORD, used=True) if is_cabling else ():
        if members := members_of(sentence, token):
            runs.append([End(_in_place_of(token, name), is_implied=True) for name in members])
    return sorted([*named, *runs], key=lambda run: run[0].tokens[0].index)


def _in_place_of(token: Token, name: str) -> Token:
    return Token(
        Kind.DEVICE,
        name,
        token.text,
        token.start,
        token.end,
        "",
        index=token.index,
        companions=[token, *token.companions],
    )


def _entered_by(sentence: Sentence, port: Token) -> Token | None:
    """The S1 of "PC1 -- Fa0/6 S1 Fa0/5 -- R1"."""
    before, after = sentence.next_past(port, ("(",), -1), sentence.next_past(port, (")",))
    return after if before and after and before.word in ("-", "--") and after.kind is Kind.DEVICE else None


def _is_a_pair(sentence: Sentence, port: Token) -> bool:
    """As in "R1 to R2 (G0/1 - G0/0)"."""
    return (
        sentence.word_after(port) in ("-", "--", "to")
        and (sentence.after(port, 2) or port).kind is Kind.PORT
        and sentence.word_after(port, 3) == ")"
    )


def _of_subject(sentence: Sentence, port: Token) -> list[End]:
    """The ends of a port that leads somewhere and has no device beside it: "and its G0/1 goes to R3"."""
    lead = sentence.next_past(port, BEFORE_PORT - {"on", "(", ":"} | {"its", "their"}, -1)
    if lead and (lead.kind is Kind.PORT or lead.word in LEADING | {"on", "via", "over", "using", "(", "-"}):
        return []
    if (
        lead
        and lead.word in JOINTS
        and (sentence.before(lead) or lead).kind is Kind.PORT
        and not _leads_on(sentence, port)
    ):
        return []
    listed = sentence.list_from(port)
    later = sentence.part(listed[-1].index + 1, listed[-1].index + 14)
    far = next(iter(later.of(Kind.DEVICE, used=True)), None)
    if far is None or LEADING.isdisjoint(later.part(0, far.index).words) or later.part(0, far.index).of(Kind.PORT):
        return []
    kinds = sentence.passage.devices
    names = [each.value for each in subjects_at(sentence, port) if kinds[each.value] is not DeviceKind.HOST]
    names = [name for name in names if name != far.value] or only_one(sentence.passage, but=far.value)
    return [End(_in_place_of(port, name), listed, is_implied=True) for name in names]


def _leads_on(sentence: Sentence, port: Token) -> bool:
    """Whether the port starts a new item, as the second of "to R2 G0/0 and G0/1 to R3" does."""
    earlier = sentence.before(port, 2)
    owner = earlier and owner_of(sentence, earlier)
    return bool(owner and sentence.word_before(owner) in LEADING)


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
        | {
            "via",
            "off",
            "using",
            "over",
            "is",
            "are",
            "in",
            "into",
            "plugged",
            "connected",
            "to",
            "plugs",
            "connects",
            "its",
        }
        | ({",", "which"} if sentence.word_after(last, 2) == "which" else set()),
    )
    if first is None or first.kind is not Kind.PORT or owner_of(sentence, first) not in (None, last):
        return []
    second = sentence.after(first, 2)
    if sentence.word_after(first) in ("to", "-", "--") and second and second.kind is Kind.PORT:
        return [first, second]
    listed = physical(sentence.list_from(first))
    is_next_item = len(listed) > 1 and sentence.word_after(listed[-1]) in LEADING | {"goes", "connects"}
    return listed[:-1] if is_next_item else listed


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
        | {"behind", "switch", "router", "lan", "access", "ends", "end", "side", "sides", "gateway"}
        | DESCRIBING
        | {"wan", "inside", "outside"}
    )
    return all(token.kind is not Kind.WORD or token.word in plain or is_joining(token) for token in stretch.tokens)


def count_in(stretch: Stretch) -> list[Token]:
    for number in stretch.of(Kind.NUMBER):
        noun = stretch.next_past(number, PLAIN | {"x", "physical"})
        if noun and noun.word in ("links", "cables", "uplinks", "trunks", "connections", "link", "cable"):
            return [number, noun]
    return []


def share_a_lan(sentence: Sentence) -> bool:
    """Whether it says that its hosts are on one LAN, or gives two of them addresses in one /24."""
    starts = [
        str(token.ip).rpartition(".")[0] for token in sentence.of(Kind.ADDRESS, used=True) if token.ip.version == 4
    ]
    return sentence.has("share", "same lan", "same subnet") or (len(starts) > 1 and len(set(starts)) == 1)

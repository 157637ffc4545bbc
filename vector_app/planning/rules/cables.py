"""Reads cables, in the ways that people say them."""

import re
from dataclasses import dataclass, field
from itertools import pairwise, product

from vector_app.network.blueprint.reading import Kind, Passage, Sentence, Stretch, Token
from vector_app.network.blueprint.reading.stretch import JOINTS
from vector_app.network.lab import ports
from vector_app.network.lab.topology import DeviceKind
from vector_app.planning.rules.names import all_named, stand_in
from vector_app.planning.rules.places import BEFORE_PORT, owner_of
from vector_app.planning.rules.vocabulary import remark, words

JOINING = (
    "connect",
    "connection",
    "cable",
    "link",
    "uplink",
    "join",
    "attach",
    "plug",
    "wire",
    "trunk",
    "homed",
    "hang",
    "patch",
)
JOINING += ("bundle", "etherchannel", "channel", "back to back", "lacp")
PLAIN = frozenset(
    [
        "directly",
        "dual",
        "single",
        "off",
        "routed",
        "ethernet",
        "crossover",
        "point",
        "straight",
        "other",
        "redundant",
        "parallel",
        "vlan",
        "bundle",
        "bundled",
        "etherchannel",
    ]
)
MOST_CABLES = 64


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


@dataclass
class Found:
    cable: dict[str, object]
    sentence: Sentence
    tokens: list[Token]


def read_cables(passage: Passage) -> None:
    reader = _Cables(passage)
    for sentence in passage.sentences:
        reader.read(sentence)
    # A link that is spoken of again without its ports is the same link.
    fullest: dict[frozenset[object], dict[str, object]] = {}
    for found in reader.found:
        pair = frozenset([found.cable["a"], found.cable["b"]])
        if len(found.cable) > len(fullest.get(pair, {})):
            fullest[pair] = found.cable
    for found in reader.found:
        best = fullest[frozenset([found.cable["a"], found.cable["b"]])]
        found.sentence.state("network.cable", best if _ends(found.cable) <= _ends(best) else found.cable, found.tokens)


def _ends(cable: dict[str, object]) -> set[tuple[object, object]]:
    return {(cable[end], cable[f"{end}_port"]) for end in "ab" if f"{end}_port" in cable}


def refuse_serial_ports(sentence: Sentence) -> None:
    for port in sentence.of(Kind.PORT):
        if port.value[0].startswith(("Serial", "Tunnel")):
            sentence.refuse([port], remark(ports.family(port.value[0]).lower()))


class _Cables:
    def __init__(self, passage: Passage) -> None:
        self.passage = passage
        self.found: list[Found] = []
        self.has_switches = DeviceKind.SWITCH in passage.devices.values() or any(
            each.has("switch") for each in passage.sentences
        )
        self.last_switch: Token | None = None

    def read(self, sentence: Sentence) -> None:
        self._name_the_only_ones(sentence)
        runs = _runs(sentence)
        for run in runs:
            self._between(sentence, run)
            self._joined(sentence, run, runs)
        for index, (left, right) in enumerate(pairwise(runs)):
            self._from_to(sentence, runs[: index + 1], right)
        if not runs:
            self._between_the_two(sentence)
        for run in runs:
            self._on_port(sentence, run)
            if self._kind(run[-1]) is DeviceKind.SWITCH:
                self.last_switch = run[-1].device

    def _name_the_only_ones(self, sentence: Sentence) -> None:
        """Where ports are given, "the router" is the one router."""
        if not sentence.of(Kind.PORT, used=True):
            return
        for token in sentence.of(Kind.GROUP, used=True):
            if token.word in ("router", "switch") and sentence.word_before(token) == "the":
                kind = DeviceKind(token.word)
                for name in all_named(self.passage, kind, 1):
                    self.passage.devices.setdefault(name, kind)
                    token.become(Kind.DEVICE, name)

    def _kind(self, end: End) -> DeviceKind:
        return self.passage.devices[end.device.value]

    def _add(self, sentence: Sentence, a: End, b: End, said: list[Token]) -> None:
        if a.device.value == b.device.value or self._kind(a) is self._kind(b) is DeviceKind.HOST:
            return
        cable: dict[str, object] = {"a": a.device.value, "b": b.device.value}
        if any(token.word == "routed" for token in said) and DeviceKind.SWITCH in (self._kind(a), self._kind(b)):
            cable["routed"] = True
        counts = [token for token in said if token.kind is Kind.NUMBER]
        if counts and counts[0].value > 1 and not (a.ports or b.ports):
            cable["count"] = counts[0].value
        tokens = [token for token in (*a.tokens, *b.tokens, *said) if token in sentence]
        for index in range(max(len(a.port_names), len(b.port_names), 1)):
            ends = {
                f"{side}_port": end.port_names[index]
                for side, end in (("a", a), ("b", b))
                if index < len(end.port_names)
            }
            self.found.append(Found(cable | ends, sentence, tokens))

    def _between(self, sentence: Sentence, run: list[End]) -> None:
        """As in "two links between S1 and S2" and "Fa0/1 between S1 and S2"."""
        first = run[0].tokens[0]
        if len(run) != 2 or sentence.word_before(first) != "between":
            return
        lead = sentence.clause_of(first).part(first.index - 6, first.index)
        trail = sentence.clause_of(run[1].device).part(run[1].tokens[-1].index + 1, run[1].tokens[-1].index + 7)
        shared = _physical(lead.of(Kind.PORT, used=True)) or _ports_after(sentence, run[1].tokens[-1])
        if shared or run[0].ports or lead.has(*JOINING) or (trail.words[:1] == ["is"] and trail.has(*JOINING)):
            ends = [End(end.device, end.ports or shared) for end in run]
            said = [token for token in lead.tokens if _is_joining(token) or token.word == "between"]
            self._add(sentence, *ends, [*said, *_count_in(lead)])  # type: ignore[call-arg]

    def _between_the_two(self, sentence: Sentence) -> None:
        """As in "the link between the switches" and "two routers joined by two cables"."""
        said = sentence.find(
            "between switches",
            "between routers",
            "between 2 switches",
            "between 2 routers",
            "between them",
            "switches ... joined",
            "switches ... connected",
            "routers ... joined",
            "routers ... connected",
            "switches ... linked",
            "routers ... linked",
            "inter switch",
        )
        named, count = _physical(sentence.of(Kind.PORT, used=True)), _count_in(sentence)
        if (
            not said
            or not (named or count or sentence.of(Kind.PREFIX))
            or sentence.word_after(said[-1]) in ("to", "and")
        ):
            return
        if any(not _is_plain(sentence.clause_of(port)) and not port.used for port in named):
            return
        kinds = [
            kind
            for kind in (DeviceKind.ROUTER, DeviceKind.SWITCH)
            if said[-1].word == "them" or any(kind.value in token.word for token in said)
        ]
        pairs = [(kind, names) for kind in kinds if (names := all_named(self.passage, kind, 2))]
        if len(pairs) != 1:
            return
        kind, names = pairs[0]
        first = sentence.list_from(named[0]) if named else []
        second = (
            [sentence.after(first[-1], 2)]
            if len(named) == 2 and sentence.word_after(first[-1]) in ("to", "-", "--")
            else first
        )
        ends = [
            End(stand_in(self.passage, name, kind), ports) for name, ports in zip(names, (first, second), strict=True)
        ]  # type: ignore[arg-type]
        self._add(sentence, ends[0], ends[1], [*said, *count])

    def _joined(self, sentence: Sentence, run: list[End], runs: list[list[End]]) -> None:
        """As in "S1 and S2 are joined G0/1 to G0/2", "connect R1 and R2" and "A and B each have a trunk to both"."""
        last = run[-1].tokens[-1]
        later = [each[0].tokens[0].index for each in runs if each[0].device.index > last.index]
        rest = sentence.part(last.index + 1, min([*later, last.index + 14]))
        verb = rest.find(*JOINING)
        is_told = sentence.word_before(run[0].tokens[0]) in ("connect", "cable", "link", "join") and len(run) == 2
        tail = rest.part(verb[-1].index + 1) if verb else rest.part(0)
        if verb and tail.words[:2] == ["to", "both"] and tail.word_after(tail.tokens[1]) in ("", ",", "and"):
            earlier = [each for each in runs if each[0].device.index < run[0].device.index and len(each) == 2]
            for a, b in product(run, earlier[-1] if earlier else []):
                self._add(sentence, a, End(b.device), [*verb, *tail.tokens[:2]])
            return
        mutual = tail.find("each other", "one another", "together")
        if len(run) != 2 or not (verb or is_told) or (tail.words[:1] in (["to"], ["into"]) and not mutual):
            return
        is_participle = bool(verb) and verb[0].word.endswith("ed") and _is_plain(rest.part(0, verb[0].index))
        if is_told or mutual or is_participle:
            named = _physical(tail.of(Kind.PORT, used=True))
            is_each_its_own = len(named) == 2 and tail.word_after(named[0]) in ("to", "-", "--")
            ends = [
                End(end.device, end.ports or ([named[i]] if is_each_its_own else named)) for i, end in enumerate(run)
            ]
            self._add(sentence, ends[0], ends[1], [*verb, *mutual, *_count_in(tail), *tail.find("link", "cable")])

    def _from_to(self, sentence: Sentence, earlier: list[list[End]], right: list[End]) -> None:
        left = earlier[-1]
        gap = sentence.part(left[-1].tokens[-1].index + 1, right[0].tokens[0].index)
        gap = gap.part(0, gap.tokens[-1].index + 1) if gap.tokens else gap
        said = [token for token in gap.tokens if _is_joining(token)]
        bare = [
            token.word
            for token in gap.tokens
            if token.kind in (Kind.WORD, Kind.MARK) and token.word not in BEFORE_PORT - {"on"} | {"the", ")"}
        ]
        has_ports = bool(left[-1].ports or right[0].ports)
        clause = sentence.clause_of(right[0].device)
        if bare in (["-"], ["--"], ["to"], ["into"]) and not any(
            token.used and token.word == "to" for token in gap.tokens
        ):
            lead = sentence.part(0, left[0].tokens[0].index)
            is_cabling = lead.has(*JOINING) or bool(sentence.heading and sentence.heading.has(*JOINING, "topology"))
            is_cabling = is_cabling and not clause.has("route", "ping", "traffic")
            if has_ports or bare[0][0] == "-" or is_cabling or _is_plain(clause) or clause.has("link"):
                said = [token for token in clause.tokens if _is_joining(token)] + _count_in(clause)
                self._fan(
                    sentence, left if bare[0][0] != "-" else left[-1:], right if bare[0][0] != "-" else right[:1], said
                )
        elif (
            said and _is_plain(gap) and "," not in bare[bare.index(said[0].word) :]
            if said and said[0].word in bare
            else False
        ):
            if bare[-1] == "and" or gap.has("each other", "between"):
                return
            if bare[0] == "and" and len(earlier) > 1:
                left = earlier[-2]
            elif {"both", "all"} & set(bare[:2]) and len(left) == 1:
                left = [end for run in earlier for end in run if self._kind(end) is self._kind(left[0])]
            own = _physical(gap.of(Kind.PORT, used=True))
            left = [End(end.device, end.ports or own) for end in left]
            self._fan(sentence, left, right, [*said, *_count_in(gap)])
        elif (
            bare[-1:] == ["to"]
            and bare[:1] == ["and"]
            and self.found
            and self.found[-1].sentence is sentence
            and _is_plain(gap)
        ):
            subject = [each for each in earlier if each[0].device.value == self.found[-1].cable["a"]]
            if subject and not gap.has("have", "has"):
                own = _physical(gap.of(Kind.PORT, used=True))
                self._fan(sentence, [End(end.device, own) for end in subject[-1]], right, [])
        elif bare[-1:] in (["on"], ["off"], ["at"], ["behind"]) and _is_plain(gap) and not {"and", ";"} & set(bare):
            self._placed(sentence, left, right, gap)

    def _placed(self, sentence: Sentence, left: list[End], right: list[End], gap: Stretch) -> None:
        """As in "PC1 on S1". "PC1 behind R1" is a cable only where there are no switches."""
        if len(right) > 1 and len(right) != len(left):
            return
        is_on_switch = self._kind(right[0]) in (DeviceKind.SWITCH, DeviceKind.UNMANAGED_SWITCH)
        movable = [
            end
            for end in left
            if self._kind(end) is DeviceKind.HOST or (is_on_switch and self._kind(end) is DeviceKind.ROUTER)
        ]
        if "," in gap.words and not ("(" in gap.words or gap.of(Kind.VLAN, Kind.ADDRESS, used=True)):
            return
        if movable and (is_on_switch or right[0].ports or not self.has_switches):
            on = _physical(gap.of(Kind.PORT, used=True))
            self._fan(sentence, movable, [End(end.device, end.ports or on) for end in right], gap.tokens[-1:])

    def _fan(self, sentence: Sentence, left: list[End], right: list[End], said: list[Token]) -> None:
        last = right[-1].tokens[-1]
        if len(right) == 1 and not right[0].ports and (trailing := _ports_after(sentence, last)):
            if self._kind(left[0]) is DeviceKind.HOST:
                right = [End(right[0].device, trailing)]
            elif len(trailing) == 2 and sentence.word_after(trailing[0]) in ("to", "-", "--"):
                left, right = [End(left[0].device, trailing[:1])], [End(right[0].device, trailing[1:])]
            elif len(left) == 1 and not left[0].ports:
                is_both = sentence.part(trailing[-1].index, trailing[-1].index + 5).has("both", "each")
                left, right = [End(left[0].device, trailing)], [End(right[0].device, trailing if is_both else [])]
        are_hosts = all(self._kind(end) is DeviceKind.HOST for end in left)
        is_parallel = len(left) == len(right) > 1 and (are_hosts or sentence.has("respectively"))
        pairs = list(zip(left, right, strict=True) if is_parallel else product(left, right))[:MOST_CABLES]
        for index, (a, b) in enumerate(pairs):
            if len(pairs) > 1 and not is_parallel:
                a, b = _share(a, index, len(pairs), len(right)), _share(b, index, len(pairs), len(left))
            self._add(sentence, a, b, said)

    def _on_port(self, sentence: Sentence, run: list[End]) -> None:
        """As in "one switch S1, with PC1 on Fa0/1"."""
        named = _ports_after(sentence, run[-1].tokens[-1])
        if not named or run[-1].ports or self._kind(run[0]) is DeviceKind.SWITCH:
            return
        if any(found.sentence is sentence and named[0] in found.tokens for found in self.found):
            return
        is_host = self._kind(run[0]) is DeviceKind.HOST
        switch = self.last_switch
        is_host |= bool(re.fullmatch(r"FastEthernet0/([2-9]|\d\d)", named[0].value[0]))
        if switch is None and is_host and (only := all_named(self.passage, DeviceKind.SWITCH, 1)):
            switch = stand_in(self.passage, only[0], DeviceKind.SWITCH)
        if switch and (is_host or (switch in sentence and sentence.has("with"))):
            self._fan(sentence, run, [End(switch, named)], [])


def _share(end: End, index: int, cables: int, far_ends: int) -> End:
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


def _runs(sentence: Sentence) -> list[list[End]]:
    """The sentence's devices with their ports, in lists."""
    ends = {token: End(token) for token in sentence.of(Kind.DEVICE, used=True)}
    for port in _physical(sentence.of(Kind.PORT, used=True)):
        owner = owner_of(sentence, port)
        is_far_port = sentence.word_before(port) in JOINTS and sentence.word_after(port) in ("to", "connects", "goes")
        if owner in ends and not (is_far_port and owner and owner.index < port.index):
            ends[owner].ports.append(port)  # type: ignore[index]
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


def _physical(tokens: list[Token]) -> list[Token]:
    return [token for token in tokens if not token.value[0].startswith(("Loop", "Port-", "Tunnel", "Null"))]


def _ports_after(sentence: Sentence, last: Token) -> list[Token]:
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
    return _physical(sentence.list_from(first))


def _is_joining(token: Token) -> bool:
    said = token.word in PLAIN - {"vlan", "other"} or token.word in ("goes", "go")
    return token.kind is Kind.WORD and (
        said
        or token.word.startswith(
            ("connect", "cabl", "link", "uplink", "join", "attach", "plug", "wire", "trunk", "homed", "hang", "patch")
        )
    )


def _is_plain(stretch: Stretch) -> bool:
    """Whether it holds nothing but what describes a cable."""
    plain = (
        words("filler")
        | PLAIN
        | BEFORE_PORT
        | {"behind", "switch", "router", "lan", "access", "ends", "end", "sides", "gateway"}
    )
    return all(token.kind is not Kind.WORD or token.word in plain or _is_joining(token) for token in stretch.tokens)


def _count_in(stretch: Stretch) -> list[Token]:
    for number in stretch.of(Kind.NUMBER):
        noun = stretch.next_past(number, PLAIN | {"x", "physical"})
        if noun and noun.word in ("links", "cables", "uplinks", "trunks", "connections", "link", "cable"):
            return [number, noun]
    return []

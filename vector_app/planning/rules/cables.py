"""Reads cables, in the ways that people say them."""

import re
from dataclasses import dataclass
from itertools import product

from vector_app.network.blueprint.reading import Kind, Passage, Sentence, Stretch, Token
from vector_app.network.lab import ports
from vector_app.network.lab.topology import DeviceKind
from vector_app.planning.rules.cable_ends import (
    End,
    count_in,
    is_joining,
    is_plain,
    listed_ends,
    physical,
    ports_after,
    share,
)
from vector_app.planning.rules.name_shapes import all_named, stand_in
from vector_app.planning.rules.places import BEFORE_PORT
from vector_app.planning.rules.vocabulary import remark, words
from vector_app.planning.wording import load_data

JOINING = (*sorted(words("joining")), "back to back")
BETWEEN_THE_TWO = load_data("lexicon")["between_the_two"]
MOST_CABLES = 64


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
        self.are_hosts_unnamed = DeviceKind.HOST not in passage.devices.values()
        self.pcs = 0

    def read(self, sentence: Sentence) -> None:
        self._name_the_only_ones(sentence)
        runs = listed_ends(sentence)
        for run in runs:
            self._between(sentence, run)
            self._joined(sentence, run, runs)
        for index in range(1, len(runs)):
            self._from_to(sentence, runs[:index], runs[index])
        if not runs:
            self._between_the_two(sentence)
        self._counted_pcs(sentence)
        self._in_the_middle(sentence, runs)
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
        shared = physical(lead.of(Kind.PORT, used=True)) or ports_after(sentence, run[1].tokens[-1])
        if shared or run[0].ports or lead.has(*JOINING) or (trail.words[:1] == ["is"] and trail.has(*JOINING)):
            ends = [End(end.device, end.ports or shared) for end in run]
            said = [token for token in lead.tokens if is_joining(token) or token.word == "between"]
            self._add(sentence, ends[0], ends[1], [*said, *count_in(lead)])

    def _between_the_two(self, sentence: Sentence) -> None:
        """As in "the link between the switches" and "two routers joined by two cables"."""
        said = sentence.find(*BETWEEN_THE_TWO) or (sentence.find("both switches") if sentence.has("trunk") else [])
        named, count = physical(sentence.of(Kind.PORT, used=True)), count_in(sentence)
        if (
            not said
            or not (named or count or sentence.of(Kind.PREFIX))
            or sentence.word_after(said[-1]) in ("to", "and")
        ):
            return
        if any(not is_plain(sentence.clause_of(port)) and not port.used for port in named):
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
        second = named[1:] if len(named) == 2 and sentence.word_after(first[-1]) in ("to", "-", "--") else first
        ends = [
            End(stand_in(self.passage, name, kind), ports) for name, ports in zip(names, (first, second), strict=True)
        ]
        self._add(sentence, ends[0], ends[1], [*said, *count])

    def _counted_pcs(self, sentence: Sentence) -> None:
        """As in "two PCs on SW1 and one on SW2", where no PC has a name."""
        for device in sentence.of(Kind.DEVICE, used=True) if self.are_hosts_unnamed else ():
            noun = sentence.next_past(device, ("on", "to", "off", "connected", "attached", "plugged", "into"), -1)
            if noun is None or noun.index == device.index - 1 or not sentence.has("pc", "host"):
                continue
            number = sentence.before(noun) if noun.word in ("pc", "pcs", "host", "hosts") else noun
            is_alone = len(sentence.clause_of(device).list_from(device)) == 1
            if number and number.kind is Kind.NUMBER and number.value <= 8 and is_alone:
                for _ in range(number.value):
                    self.pcs += 1
                    pc = stand_in(self.passage, f"PC{self.pcs}", DeviceKind.HOST)
                    self._add(sentence, End(pc), End(device), [noun] if noun is not number else [])
                sentence.use([number])

    def _in_the_middle(self, sentence: Sentence, runs: list[list[End]]) -> None:
        for end in (run[-1] for run in runs):
            said = sentence.part(end.device.index + 1, end.device.index + 5).find("in the middle", "middle")
            for name in all_named(self.passage, self._kind(end), 3) if said else ():
                self._add(sentence, End(stand_in(self.passage, name, self._kind(end))), End(end.device), said)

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
        is_participle = bool(verb) and verb[0].word.endswith(("ed", "back")) and is_plain(rest.part(0, verb[0].index))
        if is_told or mutual or is_participle:
            named = physical(tail.of(Kind.PORT, used=True))
            is_each_its_own = len(named) == 2 and tail.word_after(named[0]) in ("to", "-", "--")
            ends = [
                End(end.device, end.ports or ([named[i]] if is_each_its_own else named)) for i, end in enumerate(run)
            ]
            self._add(sentence, ends[0], ends[1], [*verb, *mutual, *count_in(tail), *tail.find("link", "cable")])

    def _from_to(self, sentence: Sentence, earlier: list[list[End]], right: list[End]) -> None:
        left = earlier[-1]
        gap = sentence.part(left[-1].tokens[-1].index + 1, right[0].tokens[0].index)
        said = [token for token in gap.tokens if is_joining(token)]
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
            if has_ports or bare[0][0] == "-" or is_cabling or is_plain(clause) or clause.has("link"):
                said = [token for token in clause.tokens if is_joining(token)] + count_in(clause)
                self._fan(
                    sentence, left if bare[0][0] != "-" else left[-1:], right if bare[0][0] != "-" else right[:1], said
                )
        elif said and is_plain(gap) and "," not in gap.part(said[0].index).words:
            if bare[-1] == "and" or gap.has("each other", "between"):
                return
            if bare[0] == "and" and len(earlier) > 1:
                left = earlier[-2]
            elif {"both", "all"} & set(bare[:2]) and len(left) == 1:
                left = [end for run in earlier for end in run if self._kind(end) is self._kind(left[0])]
            own = physical(gap.of(Kind.PORT, used=True))
            left = [End(end.device, end.ports or own) for end in left]
            self._fan(sentence, left, right, [*said, *count_in(gap)])
        elif (
            bare[-1:] == ["to"]
            and bare[:1] == ["and"]
            and self.found
            and self.found[-1].sentence is sentence
            and is_plain(gap)
        ):
            subject = [each for each in earlier if each[0].device.value == self.found[-1].cable["a"]]
            if subject and not gap.has("have", "has"):
                own = physical(gap.of(Kind.PORT, used=True))
                self._fan(sentence, [End(end.device, own) for end in subject[-1]], right, [])
        elif bare[-1:] in (["on"], ["off"], ["at"], ["behind"]) and is_plain(gap) and not {"and", ";"} & set(bare):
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
            on = physical(gap.of(Kind.PORT, used=True))
            self._fan(sentence, movable, [End(end.device, end.ports or on) for end in right], gap.tokens[-1:])

    def _fan(self, sentence: Sentence, left: list[End], right: list[End], said: list[Token]) -> None:
        last = right[-1].tokens[-1]
        if len(right) == 1 and not right[0].ports and (trailing := ports_after(sentence, last)):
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
                a, b = share(a, index, len(pairs), len(right)), share(b, index, len(pairs), len(left))
            self._add(sentence, a, b, said)

    def _on_port(self, sentence: Sentence, run: list[End]) -> None:
        """As in "one switch S1, with PC1 on Fa0/1"."""
        named = ports_after(sentence, run[-1].tokens[-1])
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

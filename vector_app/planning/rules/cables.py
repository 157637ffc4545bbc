"""Reads cables, in the ways that people say them."""

import re
from itertools import product

from vector_app.network.blueprint.reading import Kind, Passage, Sentence, Stretch, Token
from vector_app.network.lab import ports
from vector_app.network.lab.topology import DeviceKind
from vector_app.planning.rules import cable_pairs
from vector_app.planning.rules.cable_ends import (
    JOINING,
    Cables,
    End,
    count_in,
    is_joining,
    is_plain,
    listed_ends,
    physical,
    ports_after,
    share,
    share_a_lan,
)
from vector_app.planning.rules.carrying import own_subjects, subjects_at
from vector_app.planning.rules.name_shapes import all_named, name_only_server, stand_in
from vector_app.planning.rules.places import BEFORE_PORT
from vector_app.planning.rules.vocabulary import remark

MOST_CABLES = 64
BREAKS = frozenset([",", "and", ";", "then", "but", "plus"])
DASHES = frozenset(["-", "--"])
TOWARDS = frozenset(["to", "into", "toward", "towards"])
FACING = frozenset(["faces", "facing", "face"])
UNSAID = BEFORE_PORT - {"on"} | {"back", "called", "named", "the", ")", "both", "each", "all", "every", "a", "an"}


def read_cables(passage: Passage) -> None:
    reader = _Reader(passage)
    for sentence in passage.sentences:
        reader.read(sentence)
    reader.cables.state_all()


def refuse_serial_ports(sentence: Sentence) -> None:
    for port in sentence.of(Kind.PORT):
        if port.value[0].startswith(("Serial", "Tunnel")):
            sentence.refuse([port], remark(ports.family(port.value[0]).lower()))


def _bare(gap: Stretch) -> list[str]:
    """Its words, without those that belong to a port or a name."""
    nouns = {each for noun in gap.of(Kind.GROUP, used=True) for each in noun.companions}
    said = [token for token in gap.tokens if token.kind in (Kind.WORD, Kind.MARK) and token not in nouns]
    if len(gap.tokens) > 1 and gap.words[-1] == "," and gap.tokens[-2].kind is Kind.GROUP:
        said = said[:-1]
    return [token.word for token in said if token.word not in UNSAID]


def _last_phrase(gap: Stretch) -> Stretch:
    """What follows its last comma or conjunction that is not in brackets."""
    start, depth = 0, 0
    for token in gap.tokens:
        depth += (token.word == "(") - (token.word == ")")
        is_apposition = (
            token is gap.tokens[-1] and token.word == "," and (gap.before(token) or token).kind is Kind.GROUP
        )
        if token.word in BREAKS and depth <= 0 and not is_apposition:
            start = token.index + 1
    return gap.part(start)


class _Reader:
    def __init__(self, passage: Passage) -> None:
        self.passage, self.cables = passage, Cables(passage)
        self.has_switches = DeviceKind.SWITCH in passage.devices.values() or any(
            each.has("switch") for each in passage.sentences
        )
        self.last_switch: Token | None = None
        self.are_hosts_unnamed = DeviceKind.HOST not in passage.devices.values()
        self.pcs = self.switches = 0

    def read(self, sentence: Sentence) -> None:
        self._name_the_only_ones(sentence)
        runs = listed_ends(sentence)
        named = [run for run in runs if not run[0].is_implied]
        for run in named:
            cable_pairs.read_between(self.cables, sentence, run)
        for index, run in enumerate(runs):
            if run in named or not run[0].ports:
                cable_pairs.read_joined(self.cables, sentence, run, runs)
            self._to(sentence, runs[:index], run)
        if not named or (len(named) == 1 and sentence.has("between them") and not self.cables.has_any_in(sentence)):
            cable_pairs.read_between_the_two(self.cables, sentence)
        self._counted_pcs(sentence)
        for run in named:
            cable_pairs.read_middle(self.cables, sentence, run, runs)
            self._on_port(sentence, run)
            if self.cables.kind(run[-1]) is DeviceKind.SWITCH:
                self.last_switch = run[-1].device

    def _name_the_only_ones(self, sentence: Sentence) -> None:
        """Where ports are given, "the router" is the one router."""
        for token in sentence.of(Kind.GROUP, used=True):
            place = sentence.next_past(token, ("is", "sits", "hangs", "hanging", "off", "behind"))
            if place and place.kind is Kind.DEVICE and sentence.word_before(place) in ("off", "behind"):
                name_only_server(sentence, token)
        if not sentence.of(Kind.PORT, used=True):
            return
        for token in sentence.of(Kind.GROUP, used=True):
            is_named = (sentence.after(token) or token).kind is Kind.DEVICE
            if token.word in ("router", "switch") and sentence.word_before(token) == "the" and not is_named:
                kind = DeviceKind(token.word)
                for name in all_named(self.passage, kind, 1):
                    self.passage.devices.setdefault(name, kind)
                    token.become(Kind.DEVICE, name)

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
                    self.cables.add(sentence, End(pc), End(device), [noun] if noun is not number else [])
                sentence.use([number])

    def _to(self, sentence: Sentence, earlier: list[list[End]], right: list[End]) -> None:
        """The cables that end at `right`, going by the words before it."""
        start = earlier[-1][-1].tokens[-1].index + 1 if earlier else 0
        gap = sentence.part(start, right[0].tokens[0].index)
        phrase, bare = _last_phrase(gap), _bare(gap)
        if not bare or phrase.has("no", "not", "never", "without"):
            return
        if earlier and bare[-1] in ("on", "off", "at", "behind") and is_plain(gap) and not {"and", ";"} & set(bare):
            self._placed(sentence, earlier[-1], right, gap)
        if earlier and len(phrase.tokens) == len(gap.tokens):
            self._from_neighbour(sentence, earlier[-1], right, gap)
        elif _bare(phrase):
            self._from_subject(sentence, earlier, right, gap)

    def _from_neighbour(self, sentence: Sentence, left: list[End], right: list[End], gap: Stretch) -> None:
        bare, clause = _bare(gap), sentence.clause_of(right[0].device)
        said = [token for token in gap.tokens if is_joining(token)]
        has_ports = bool(left[-1].ports or right[0].ports)
        is_drawn = len(bare) == 1 and (bare[0] in DASHES or (bare[0] in ">=/" and left[-1].ports and right[0].ports))
        if any(token.used and token.word == "to" for token in gap.tokens) and not said:
            return
        if is_drawn:
            self._fan(sentence, left[-1:], right[:1], [*filter(is_joining, clause.tokens), *count_in(clause)])
        elif len(bare) == 1 and bare[0] in TOWARDS:
            lead = sentence.part(0, left[0].tokens[0].index)
            is_cabling = lead.has(*JOINING) or bool(sentence.heading and sentence.heading.has(*JOINING, "topology"))
            is_cabling = is_cabling and not clause.has("route", "ping", "traffic")
            is_of_groups = left[0].is_implied or right[0].is_implied
            is_cabling |= is_of_groups and any(map(is_joining, clause.tokens))
            if has_ports or is_cabling or clause.has("link") or (is_plain(clause) and not is_of_groups):
                self._fan(sentence, left, right, [*filter(is_joining, clause.tokens), *count_in(clause)])
        elif self._is_cabling(gap, has_ports=has_ports):
            own = physical(gap.of(Kind.PORT, used=True))
            self._fan(sentence, [end.with_ports(own) for end in left], right, [*said, *count_in(gap)])

    def _is_cabling(self, phrase: Stretch, *, has_ports: bool) -> bool:
        bare = _bare(phrase)
        if not is_plain(phrase) or phrase.has("each other", "between"):
            return False
        has_verb = any(map(is_joining, phrase.tokens))
        if bare[-1] in TOWARDS | {"with", "off", "for"}:
            return has_verb or (has_ports and bare[-1] in TOWARDS)
        return bare[-1] in FACING or bare[-1] in ("connects", "joins", "links", "share")

    def _from_subject(self, sentence: Sentence, earlier: list[list[End]], right: list[End], gap: Stretch) -> None:
        """As in "R1 connects to R2 and to R3", "S1 is the root, and has a trunk to S2" and "It connects to R2"."""
        phrase, first = _last_phrase(gap), right[0].tokens[0]
        subjects = own_subjects(sentence, first.index)
        if not subjects and (phrase.words[0] in ("it", "its") or sentence.heading):
            subjects = subjects_at(sentence, first)
        if phrase.of(Kind.GROUP, used=True)[:1] not in ([], phrase.tokens[-1:]):
            return
        left = [End(each) for each in subjects]
        is_pending = bool(earlier and earlier[-1][-1].ports) and not self.cables.has_port(earlier[-1][-1].ports[0])
        if is_pending and is_plain(gap) and not {"and", ";"} & set(gap.words):
            left = earlier[-1]
        elif {"those", "these", "them"} & set(phrase.words[:3]):
            left = [End(end.device) for run in earlier for end in run if end.device not in subjects]
        elif {"both", "all"} & set(phrase.words[:2]) and len(left) == 1:
            left = [End(end.device) for run in earlier for end in run if self._is_like(end, left[0])]
        own = physical(phrase.of(Kind.PORT, used=True))
        is_continued = self.cables.has_any_in(sentence) and is_plain(gap) and _bare(phrase) == ["to"]
        if left and (is_continued or self._is_cabling(phrase, has_ports=bool(own or left[0].ports))):
            said = [*filter(is_joining, phrase.tokens), *count_in(phrase)]
            self._fan(sentence, [end.with_ports(own) for end in left], right, said)

    def _is_like(self, end: End, other: End) -> bool:
        return self.cables.kind(end) is self.cables.kind(other)

    def _placed(self, sentence: Sentence, left: list[End], right: list[End], gap: Stretch) -> None:
        """As in "PC1 on S1". "PC1 behind R1" is a cable only where there are no switches."""
        if (len(right) > 1 and len(right) != len(left)) or (right[0].is_implied and len(right) > 1):
            return
        is_on_switch = self.cables.kind(right[0]) in (DeviceKind.SWITCH, DeviceKind.UNMANAGED_SWITCH)
        kinds = (DeviceKind.HOST, DeviceKind.ROUTER) if is_on_switch else (DeviceKind.HOST,)
        movable = [end for end in left if self.cables.kind(end) in kinds]
        if "," in gap.words and not ("(" in gap.words or gap.of(Kind.VLAN, Kind.ADDRESS, used=True)):
            return
        if not movable or not (is_on_switch or right[0].ports or not self.has_switches):
            return
        on = physical(gap.of(Kind.PORT, used=True))
        said = [token for token in gap.tokens if token.word in ("on", "off", "at", "behind")]
        if (
            not is_on_switch
            and len(movable) > len(right)
            and not on
            and len(right[0].port_names) < 2
            and share_a_lan(sentence)
        ):
            self.switches += 1
            switch = End(stand_in(self.passage, f"SW{self.switches}", DeviceKind.SWITCH))
            self.cables.add(sentence, switch, right[0], said[-1:])
            right = [switch]
        start = len(self.cables)
        self._fan(sentence, movable, [end.with_ports(on) for end in right], said[-1:])
        if len(right) > 1 and not sentence.has("both", "each", "all"):
            self.cables.mark_vague(start)

    def _fan(self, sentence: Sentence, left: list[End], right: list[End], said: list[Token]) -> None:
        last = right[-1].tokens[-1]
        if len(right) == 1 and not right[0].ports and (trailing := ports_after(sentence, last)):
            if self.cables.kind(left[0]) is DeviceKind.HOST or len(trailing) == len(left) > 1:
                right = [End(right[0].device, trailing)]
            elif len(trailing) == 2 and sentence.word_after(trailing[0]) in ("to", "-", "--"):
                left, right = [End(left[0].device, trailing[:1])], [End(right[0].device, trailing[1:])]
            elif left[0].is_implied and not left[0].ports:
                left = [End(end.device, trailing, is_implied=True) for end in left]
            elif len(left) == 1 and not left[0].ports:
                is_both = sentence.part(trailing[-1].index, trailing[-1].index + 5).has("both", "each")
                left, right = [End(left[0].device, trailing)], [End(right[0].device, trailing if is_both else [])]
        counts = [token for token in said if token.kind is Kind.NUMBER]
        if counts and counts[0].value == len(right) and not sentence.clause_of(last).has("each", "both"):
            # "Two links to R2 and R3" is one to each.
            said = [token for token in said if token is not counts[0]]
            sentence.use(counts[:1])
        are_hosts = all(self.cables.kind(end) is DeviceKind.HOST for end in left)
        is_parallel = len(left) == len(right) > 1 and (are_hosts or sentence.has("respectively"))
        is_vague = (left[0].is_implied or right[0].is_implied) and len(left) > 1 and len(right) > 1
        if is_vague and not sentence.part(right[0].device.index - 3, last.index).has("both"):
            return
        pairs = list(zip(left, right, strict=True) if is_parallel else product(left, right))[:MOST_CABLES]
        for index, (a, b) in enumerate(pairs):
            if len(pairs) > 1 and not is_parallel:
                a, b = share(a, index, len(pairs), len(right)), share(b, index, len(pairs), len(left))
            self.cables.add(sentence, a, b, said)

    def _on_port(self, sentence: Sentence, run: list[End]) -> None:
        """As in "one switch S1, with PC1 on Fa0/1"."""
        named = ports_after(sentence, run[-1].tokens[-1])
        is_host = self.cables.kind(run[0]) is DeviceKind.HOST
        address = sentence.next_past(run[-1].device, ("is", "at", "("))
        if is_host and not named and address and address.kind is Kind.ADDRESS:
            closing = sentence.after(address) if sentence.word_after(address) == ")" else None
            named = ports_after(sentence, closing or address)
        if (
            not named
            or run[-1].ports
            or self.cables.kind(run[0]) is DeviceKind.SWITCH
            or self.cables.has_port(named[0])
        ):
            return
        subjects = own_subjects(sentence, run[0].device.index)
        switch = subjects[0] if is_host and len(subjects) == 1 else self.last_switch
        if switch and self.passage.devices[switch.value] is DeviceKind.HOST:
            switch = self.last_switch
        is_host |= bool(re.fullmatch(r"FastEthernet0/([2-9]|\d\d)", named[0].value[0]))
        if switch is None and is_host and not self.has_switches and "Gigabit" in named[0].value[0]:
            routers = all_named(self.passage, DeviceKind.ROUTER, 1)
            switch = stand_in(self.passage, routers[0], DeviceKind.ROUTER) if routers else None
        if switch is None and is_host and (only := all_named(self.passage, DeviceKind.SWITCH, 1)):
            switch = stand_in(self.passage, only[0], DeviceKind.SWITCH)
        if switch and (is_host or (switch in sentence and sentence.has("with"))):
            self._fan(sentence, run, [End(switch, named)], [])

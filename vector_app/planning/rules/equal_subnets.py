"""Reads where the equal parts of a block go: "the first subnet on G0/0, the second on G0/1", "PC1 is on the third"."""

from ipaddress import IPv4Network

from vector_app.network.blueprint.reading import Kind, Sentence, Token
from vector_app.network.lab.topology import DeviceKind
from vector_app.planning.rules.carrying import subjects_at
from vector_app.planning.rules.name_shapes import all_named
from vector_app.planning.rules.places import owner_of

PLACES = {"zero": 0, "0": 0, "first": 0, "second": 1, "third": 2, "fourth": 3, "fifth": 4, "sixth": 5, "last": -1}
AFTER_PLACE = ("subnet", "one", "on", "to", "for", "goes", "is", "of", "them", "the")
BEFORE_PLACE = ("the", "on", "in", "is", "gets", "uses", "takes", "likewise", "subnet", "(")
MOST_PARTS = 16


def read_equal_subnets(sentence: Sentence) -> None:
    passage = sentence.passage
    blocks, counts = passage.stated_here("network.block"), passage.stated_here("network.lan_count")
    if not (blocks and counts and 1 < counts[0].typed <= MOST_PARTS and sentence.has("subnet")):
        return
    if "equal" not in counts[0].quote and not any(each.has("equal", "same size") for each in passage.sentences[:10]):
        return
    bits = (counts[0].typed - 1).bit_length()
    if blocks[0].typed.prefixlen + bits > 30:
        return
    parts = list(blocks[0].typed.subnets(bits))
    place = -1
    for token in sentence.of(Kind.WORD, Kind.NUMBER):
        if token.word in PLACES or token.word == "next":
            place = PLACES.get(token.word, place + 1)
            if place < len(parts):
                _place(sentence, token, parts[place])


def _place(sentence: Sentence, ordinal: Token, subnet: IPv4Network) -> None:
    passage = sentence.passage
    if sentence.word_after(ordinal) in ("usable", "address", "host"):
        return
    later, earlier = sentence.next_past(ordinal, AFTER_PLACE), sentence.next_past(ordinal, BEFORE_PLACE, -1)
    for end in filter(None, (later, earlier)):
        port = end if end.kind is Kind.PORT else sentence.after(end) if end is later else None
        tokens = [
            *sentence.between(ordinal, end).tokens,
            *sentence.part(ordinal.index - 1, ordinal.index + 2).find("subnet"),
        ]
        if port and port.kind is Kind.PORT and end.kind in (Kind.PORT, Kind.DEVICE):
            owners = [each.value for each in filter(None, [owner_of(sentence, port)])]
            owners = (
                owners
                or [each.value for each in subjects_at(sentence, port)]
                or all_named(passage, DeviceKind.ROUTER, 1)
            )
            if len(owners) == 1:
                sentence.state("subnet.prefix", subnet, [*tokens, port], device=owners[0], port=port.value[0])
            return
        if end.kind in (Kind.DEVICE, Kind.LAN):
            sentence.state("subnet.prefix", subnet, tokens, lan=end.value)
            return

"""Reads VLANs: their names, what they are for, and which hosts and ports are in them."""

from vector_app.network.blueprint.reading import Clause, Kind, Passage, Sentence, Token
from vector_app.network.blueprint.reading.stretch import JOINTS
from vector_app.network.lab import ports
from vector_app.network.lab.topology import DeviceKind
from vector_app.planning.rules.name_shapes import all_named
from vector_app.planning.rules.places import owner_of
from vector_app.planning.rules.vocabulary import words

USES = {
    "vlan.native": ("native", "untagged"),
    "vlan.management": ("management", "mgmt", "manage"),
    "vlan.parking": (
        "unused ports",
        "unused switch ports",
        "unused interfaces",
        "spare ports",
        "parking lot",
        "parking",
        "parkinglot",
        "parking_lot",
        "black hole",
        "blackhole",
        "unused",
    ),
}
NEAR_USE = words("near_vlan_uses")
MEMBER_WORDS = words("membership")


def read_vlan_names(sentence: Sentence, names: dict[Token, Token]) -> None:
    for vlan in sentence.of(Kind.VLAN, used=True):
        name = names.get(vlan)
        if name and not name.used:
            sentence.state("vlan.name", name.literal, [vlan, *sentence.literal_of(name)], vlan=vlan.value)
            vlan.used = False


def read_vlan_uses(sentence: Sentence, names: dict[Token, Token]) -> None:
    naming = {names[vlan]: vlan for vlan in sentence.of(Kind.VLAN, used=True) if vlan in names}
    for key, phrases in USES.items():
        for cue in sentence.find_all(*phrases):
            vlan = naming.get(cue[0]) or _vlan_beside(sentence, cue, set(naming))
            is_taken = key == "vlan.native" and cue[0].used and cue[0] not in naming
            if vlan and not is_taken and not sentence.is_negated(cue):
                described = [each for each in sentence.between(cue[0], vlan).tokens if each.word in NEAR_USE]
                sentence.state(key, True, [*cue, *described, vlan], vlan=vlan.value)
            elif key == "vlan.management" and (known := sentence.passage.stated(key)):
                said = sentence.part(cue[0].index, cue[0].index + 2).find(
                    "management svi", "management address", "management vlan", "management ip", "management interface"
                )
                if said:
                    sentence.state(key, True, said, known[-1].scope)


def _vlan_beside(sentence: Sentence, cue: list[Token], naming: set[Token]) -> Token | None:
    near = words("filler") | NEAR_USE
    after = sentence.next_past(cue[-1], near - JOINTS - {")"})
    if (
        after
        and after.kind is Kind.VLAN
        and (
            cue[0] in sentence.clause_of(after)
            or ":" in sentence.between(cue[-1], after).words
            or sentence.word_after(cue[-1]) in ("vlan", "(")
        )
    ):
        return after
    before = sentence.before(cue[0])
    while (
        before
        and before.kind is not Kind.VLAN
        and (before in naming or before.kind is Kind.PREFIX or before.word in near - JOINTS - {"with"})
    ):
        before = sentence.before(before)
    return before if before and before.kind is Kind.VLAN else None


def read_members(sentence: Sentence) -> None:
    """As in "PC1 in VLAN 10", "Fa0/1-4 in VLAN 10" and "VLAN 10 Nurses: S1 F0/6"."""
    vlans = sentence.of(Kind.VLAN, used=True)
    if not vlans:
        _read_members_in_order(sentence)
        return
    members = [token for token in sentence.of(Kind.PORT, used=True) if _is_access_port(sentence, token)]
    members += [
        token
        for token in sentence.of(Kind.DEVICE, used=True)
        if sentence.passage.devices[token.value] is DeviceKind.HOST
    ]
    if not members:
        return
    is_vlan_first = vlans[0].index < min(member.index for member in members)
    for member in members:
        clause = sentence.clause_of(member)
        vlan = _vlan_of(sentence, clause, member, is_vlan_first=is_vlan_first)
        if vlan is None:
            continue
        said = [each for each in clause.tokens if each.word in MEMBER_WORDS]
        if member.kind is Kind.DEVICE:
            sentence.state("interface.vlan", vlan.value, [member, vlan, *said], device=member.value)
            continue
        owner = owner_of(sentence, member)
        switches = [owner.value] if owner else clause.devices
        switches = [name for name in switches if sentence.passage.devices[name] is DeviceKind.SWITCH]
        for switch in switches or all_named(sentence.passage, DeviceKind.SWITCH, 1) or [None]:
            for port in member.value:
                sentence.state(
                    "interface.vlan",
                    vlan.value,
                    [member, vlan, *said, *filter(None, [owner])],
                    device=switch,
                    port=port,
                )


def _read_members_in_order(sentence: Sentence) -> None:
    """As in "Fa0/2 and Fa0/3 go in those VLANs respectively"."""
    said = sentence.find("those vlans", "these vlans")
    listed = sentence.of(Kind.PORT)
    earlier = sentence.previous.of(Kind.VLAN, used=True) if sentence.previous else []
    names = [name for port in listed for name in port.value]
    if not (said and listed and sentence.has("respectively", "in order") and len(earlier) >= len(names)):
        return
    owner = owner_of(sentence, listed[0])
    for name, vlan in zip(names, earlier[-len(names) :], strict=True):
        tokens = [*listed, *said, *(each for each in sentence.tokens if each.word in MEMBER_WORDS or each is owner)]
        sentence.state("interface.vlan", vlan.value, tokens, device=owner and owner.value, port=name)


def _is_access_port(sentence: Sentence, port: Token) -> bool:
    owner = owner_of(sentence, port)
    if owner and sentence.passage.devices[owner.value] is not DeviceKind.SWITCH:
        return False
    is_ethernet = (
        port.value[0].endswith(tuple("0123456789")) and "Ethernet" in port.value[0] and ports.is_physical(port.value[0])
    )
    return is_ethernet and not sentence.clause_of(port).has(
        "trunk", "native", "allow", "cost", "priority", "root", "uplink"
    )


def _vlan_of(sentence: Sentence, clause: Clause, member: Token, *, is_vlan_first: bool) -> Token | None:
    own = clause.of(Kind.VLAN, used=True)
    if len(own) > 1:
        alike = [
            token
            for token in clause.of(member.kind, used=True)
            if token.kind is Kind.PORT or sentence.passage.devices[token.value] is DeviceKind.HOST
        ]
        if clause.list_from(own[0]) == own:
            return own[alike.index(member)] if len(alike) == len(own) else None
    vlans = sentence.of(Kind.VLAN, used=True)
    earlier = [vlan for vlan in vlans if vlan.index < member.index]
    later = [vlan for vlan in vlans if vlan.index > member.index]
    if len(own) == 1:
        vlan = own[0]
    elif is_vlan_first and earlier and sentence.word_after(member) != "(":
        vlan = earlier[-1]
    elif later:
        vlan = later[0]
    else:
        return None
    between = sentence.between(member, vlan).tokens
    plain = words("filler") | MEMBER_WORDS | {"connected", "plugged", "attached", "connects"}
    if any(
        each.kind is Kind.WORD
        and each.word not in plain
        and not (each.used and each.index > vlan.index and each.index < vlan.index + 4)
        for each in between
    ):
        return None
    if (vlan not in clause and len(sentence.list_from(vlan)) > 1) or (
        vlan not in clause and (sentence.next_past(vlan, JOINTS, -1) or member).kind is Kind.VLAN
    ):
        return None
    has_break = any(each.word in (",", ";", "and") for each in between)
    is_tied = (
        vlan in clause
        or not has_break
        or any(each.word in (":", "(") for each in between)
        or (
            member.index < vlan.index
            and all(each.kind is not Kind.GROUP for each in between)
            and sentence.word_before(vlan.companions[0] if vlan.companions else vlan) in ("in", ",")
        )
    )
    return vlan if is_tied else None


def read_vlan_ids(passage: Passage, hidden: set[Token]) -> None:
    """A VLAN that is spoken of exists."""
    seen = {1}
    for sentence in passage.sentences:
        for vlan in sentence.of(Kind.VLAN, used=True):
            if vlan in hidden or sentence.is_negated([*vlan.companions[:1], vlan]):
                continue
            if (vlan.value not in seen and vlan.text[0].isdigit()) or vlan.text == "-":
                seen.add(vlan.value)
                sentence.state("vlan.exists", True, [vlan], vlan=vlan.value)

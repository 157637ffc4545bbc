"""Reads which hosts and switch ports are in which VLAN."""

from vector_app.network.blueprint.reading import Clause, Kind, Sentence, Token
from vector_app.network.blueprint.reading.stretch import JOINTS, NEGATIONS
from vector_app.network.blueprint.statements import Group
from vector_app.network.lab import ports
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics.switching.reading import in_order_words, named, vlan_ids
from vector_app.planning.rules.name_shapes import all_named
from vector_app.planning.rules.places import owner_of
from vector_app.planning.rules.vocabulary import words

MEMBER_WORDS = words("membership")
SAID_OF_MEMBERS = frozenset(
    ["meant", "supposed", "ought", "join", "joins", "occupies", "owns", "spans", "static", "land"]
)
SAID_OF_MEMBERS |= {"moved", "moves", "statically", "allocated", "allocate", "reserved", "stay", "stays", "end", "ends"}
LONGEST_DESCRIPTION = 7
THOSE_PORTS: tuple[str, ...] = (
    "those ... ports",
    "these ... ports",
    "both ... ports",
    "that port",
    "this port",
    "same ports",
    "all of them",
)
THOSE_PORTS += ("the ports", "the port", "they", "them", "both", "it", "all")
HOST_PORTS = ("pc port", "host port", "user port", "access ports", "edge ports", "everyone", "everything")


def read_members(sentence: Sentence) -> None:
    """As in "PC1 in VLAN 10", "Fa0/1-4 in VLAN 10" and "VLAN 10 Nurses: S1 F0/6"."""
    vlans = sentence.of(Kind.VLAN, used=True)
    if not vlans:
        _read_members_in_order(sentence)
        return
    members = _members_of(sentence)
    if not members:
        _read_members_referred_to(sentence, vlans)
        return
    is_vlan_first = vlans[0].index < min(member.index for member in members)
    for member in members:
        clause = sentence.clause_of(member)
        vlan = _vlan_of(sentence, clause, member, is_vlan_first=is_vlan_first)
        vlan = vlan or _vlan_of_them_all(sentence, member, members)
        if vlan is None:
            continue
        said = [each for each in clause.tokens if each.word in MEMBER_WORDS | SAID_OF_MEMBERS]
        _state_member(sentence, member, vlan.value, [member, vlan, *said, *in_order_words(clause)])


def _vlan_of_them_all(sentence: Sentence, member: Token, members: list[Token]) -> Token | None:
    """As in "PortFast on Fa0/1-8, BPDU guard too, all in VLAN 45"."""
    vlans = sentence.of(Kind.VLAN, used=True)
    clause = sentence.clause_of(vlans[0])
    is_last = member.index < vlans[0].index and not any(each in clause for each in members)
    is_of_all = clause.part(0, vlans[0].index).has("all ... in", "both ... in", "each ... in", "which are ... in")
    return vlans[0] if len(vlans) == 1 and is_last and is_of_all and not clause.is_negated(vlans) else None


def _state_member(sentence: Sentence, member: Token, vlan: int, tokens: list[Token]) -> None:
    """`sentence` is the member's own."""
    if member.kind is Kind.DEVICE:
        sentence.state("interface.vlan", vlan, tokens, device=member.value)
        return
    owner = owner_of(sentence, member)
    switches = [owner.value] if owner else sentence.clause_of(member).devices
    switches = [name for name in switches if sentence.passage.devices[name] is DeviceKind.SWITCH]
    said = [*tokens, owner] if owner and member in tokens else tokens
    for switch in switches or all_named(sentence.passage, DeviceKind.SWITCH, 1) or [None]:
        for port in member.value:
            sentence.state("interface.vlan", vlan, said, device=switch, port=port)


def _members_of(sentence: Sentence) -> list[Token]:
    members = [token for token in sentence.of(Kind.PORT, used=True) if _is_access_port(sentence, token)]
    hosts = named(sentence.passage, DeviceKind.HOST)
    return members + [token for token in sentence.of(Kind.DEVICE, used=True) if token.value in hosts]


def _read_members_referred_to(sentence: Sentence, vlans: list[Token]) -> None:
    """As in "those ports are in VLAN 10" and "the PCs are all in VLAN 10"."""
    passage = sentence.passage
    for vlan in vlans:
        clause = sentence.clause_of(vlan)
        lead = clause.part(0, vlan.index)
        said = [each for each in lead.tokens if each.word in MEMBER_WORDS]
        is_plain = all(
            each.word in words("filler") | MEMBER_WORDS | {"host", "pc", "user", "edge", "secure", "secured"}
            or each.word.startswith("every")
            for each in lead.tokens
            if each.kind is Kind.WORD
        )
        if len(clause.of(Kind.VLAN, used=True)) > 1 or not is_plain or not lead.has("in", "into", "to", "member of"):
            continue
        groups = [each for each in lead.of(Kind.GROUP, used=True) if each.value in (Group.PCS, Group.HOSTS)]
        earlier = sentence.previous
        while earlier and not _members_of(earlier):
            earlier = earlier.previous
        reference = lead.find(*THOSE_PORTS)
        if earlier and reference and not groups and (earlier is sentence.previous or lead.has("port")):
            members = [(earlier, member) for member in _members_of(earlier)]
            is_one = len(members) == 1 and (members[0][1].kind is Kind.DEVICE or len(members[0][1].value) == 1)
            if is_one and earlier.previous and {"both", "ports", "they"} & set(lead.words):
                members += [(earlier.previous, member) for member in _members_of(earlier.previous)]
            for own, member in members:
                _state_member(own, member, vlan.value, [*reference, *said, vlan])
        elif (everyone := groups or lead.find(*HOST_PORTS)) and not lead.of(Kind.NUMBER, used=True):
            uses = [each for key in ("native", "parking", "management") for each in passage.stated(f"vlan.{key}")]
            others = set(vlan_ids(passage)) - {vlan.value, *(each.scope.vlan for each in uses)}
            places = clause.devices or ([] if others else named(passage, DeviceKind.HOST))
            for name in places:
                sentence.state("interface.vlan", vlan.value, [*everyone, *said, vlan], device=name)


def _read_members_in_order(sentence: Sentence) -> None:
    """As in "Fa0/2 and Fa0/3 go in those VLANs respectively"."""
    said = sentence.find("those vlans", "these vlans", "them", "the vlans", "each vlan") + in_order_words(sentence)
    members = _members_of(sentence)
    earlier = sentence.previous.of(Kind.VLAN, used=True) if sentence.previous else []
    if not (members and in_order_words(sentence) and len(said) > len(in_order_words(sentence))):
        return
    tokens = [*members, *said, *(each for each in sentence.tokens if each.word in MEMBER_WORDS)]
    if len(members) == 1 and members[0].kind is Kind.PORT and len(members[0].value) <= len(earlier):
        owner = owner_of(sentence, members[0])
        for name, vlan in zip(members[0].value, earlier[-len(members[0].value) :], strict=True):
            sentence.state("interface.vlan", vlan.value, tokens, device=owner and owner.value, port=name)
    elif 1 < len(members) <= len(earlier):
        for member, vlan in zip(members, earlier[-len(members) :], strict=True):
            _state_member(sentence, member, vlan.value, tokens)


def _is_access_port(sentence: Sentence, port: Token) -> bool:
    owner = owner_of(sentence, port)
    if owner and sentence.passage.devices[owner.value] is not DeviceKind.SWITCH:
        return False
    subjects = [sentence.passage.devices[name] for name in sentence.clause_of(port).devices]
    if not owner and subjects and set(subjects) == {DeviceKind.ROUTER}:
        return False
    is_ethernet = (
        port.value[0].endswith(tuple("0123456789")) and "Ethernet" in port.value[0] and ports.is_physical(port.value[0])
    )
    return is_ethernet and not sentence.clause_of(port).has(
        "trunk",
        "native",
        "allow",
        "cost",
        "priority",
        "root",
        "uplink",
        "stick",
        "subinterface",
        "routed",
        "carry",
        "channel",
        "bundle",
    )


def _is_described(sentence: Sentence, port: Token, vlan: Token) -> bool:
    """As in "Fa0/1-8 are the student desks in VLAN 10"."""
    between = sentence.part(port.index + 1, vlan.index)
    is_placed = sentence.word_before(vlan) == "in" or between.words[-2:] in (["in", "vlan"], ["on", "vlan"])
    is_short = len(between.tokens) <= LONGEST_DESCRIPTION and between.words[:1] in (["is"], ["are"], ["serve"], ["for"])
    is_plain = all(each.kind in (Kind.WORD, Kind.GROUP) and each.word not in NEGATIONS for each in between.tokens)
    is_plain = is_plain and not between.has("shut", "disabled", "down", "secure", "wrong", "and")
    return port.kind is Kind.PORT and is_placed and is_short and is_plain


def _has_only_ports(sentence: Sentence, clause: Clause) -> bool:
    """As the second clause of "Sales is VLAN 10 and uses Fa0/1-4" has."""
    plain = words("filler") | MEMBER_WORDS | SAID_OF_MEMBERS
    is_plain = all(each.word in plain for each in clause.of(Kind.WORD, used=True))
    return is_plain and not clause.of(Kind.GROUP, used=True) and not sentence.has("trunk", "native", "uplink")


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
    plain = words("filler") | MEMBER_WORDS | {"connected", "plugged", "attached", "connects"} | SAID_OF_MEMBERS
    if _is_described(sentence, member, vlan):
        sentence.use(sentence.between(member, vlan).of(Kind.WORD, Kind.GROUP))
        return vlan
    if any(
        each.kind is Kind.WORD
        and each.word not in plain
        and not (each.used and each.index > vlan.index and each.index < vlan.index + 6)
        for each in between
    ):
        return None
    if (vlan not in clause and len(sentence.list_from(vlan)) > 1) or (
        vlan not in clause and (sentence.next_past(vlan, JOINTS, -1) or member).kind is Kind.VLAN
    ):
        return None
    has_break = any(each.word in (",", ";", "and", "but", "while", "so") for each in between)
    is_tied = (
        vlan in clause
        or not has_break
        or (is_vlan_first and member.kind is Kind.PORT and _has_only_ports(sentence, clause))
        or any(each.word in (":", "(") for each in between)
        or (
            member.index < vlan.index
            and all(each.kind is not Kind.GROUP for each in between)
            and sentence.word_before(vlan.companions[0] if vlan.companions else vlan) in ("in", ",")
        )
    )
    return vlan if is_tied else None

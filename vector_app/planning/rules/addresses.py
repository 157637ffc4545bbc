"""Reads the addresses of interfaces and gateways, as numbers or as a place in the subnet."""

from typing import Any

from vector_app.network.blueprint.reading import Clause, Kind, Sentence, Token
from vector_app.network.blueprint.statements import Group, Scope
from vector_app.network.lab.topology import DeviceKind
from vector_app.planning.rules.address_lists import Item, in_order, listed_from
from vector_app.planning.rules.address_owners import owner_of_address
from vector_app.planning.rules.carrying import own_subjects, subjects_at
from vector_app.planning.rules.name_shapes import all_named, only_one, stand_in
from vector_app.planning.rules.places import owner_of
from vector_app.planning.rules.vocabulary import words

ADDRESS_WORDS = words("address_words")
GATEWAYS = ("default gateway", "gateway", "dg", "gw", "default-gateway")


def read_addresses(sentence: Sentence) -> None:
    for token in sentence.of(Kind.ADDRESS):
        if not token.used and not token.ip.is_unspecified:
            is_gateway = _read_gateway(sentence, token)
            if (not is_gateway or _is_of_router(sentence, token)) and not token.ip.is_link_local:
                _read_interface(sentence, token)


def _is_of_router(sentence: Sentence, address: Token) -> bool:
    """As in "its gateway is R1's G0/0 at 10.1.1.1"."""
    before = sentence.next_past(address, ("(", "at", ",", "="), -1)
    if before and before.kind is Kind.PORT:
        before = owner_of(sentence, before)
    return bool(before and before.kind is Kind.DEVICE and sentence.passage.devices[before.value] is DeviceKind.ROUTER)


def _plain_between(sentence: Sentence, first: Token, last: Token) -> list[Token] | None:
    """The words about addresses between two tokens, or None if there are others that nothing has read."""
    between = sentence.between(first, last).of(Kind.WORD)
    if all(token.word in ADDRESS_WORDS or token.word in words("filler") for token in between):
        return [token for token in between if token.word in ADDRESS_WORDS]
    return None


def _read_gateway(sentence: Sentence, address: Token) -> bool:
    cues = sentence.part(address.index - 7, address.index).find_all(*GATEWAYS)
    cue = cues[-1] if cues else []
    if cue and (
        _plain_between(sentence, sentence.after(cue[-1]) or address, address) is None
        or sentence.between(cue[-1], address).of(Kind.ADDRESS, Kind.OCTET, used=True) != [address]
    ):
        cue = []
    if not cue and sentence.word_after(address) in ("as", "is"):
        cue = sentence.part(address.index, address.index + 6).find(*GATEWAYS)
    if not cue or (cue[-1].word == "gateways" and _is_of_router(sentence, address)):
        return False
    tokens, is_v4 = [*cue, address], address.ip.version == 4
    earlier = sentence.part(0, max(address.index, cue[-1].index))
    kinds = sentence.passage.devices
    clause = sentence.clause_of(address)
    devices = [name for name in clause.devices if kinds[name] is not DeviceKind.ROUTER]
    vlans = earlier.of(Kind.VLAN, used=True)
    if vlans and sentence.word_after(address) == "on" and not earlier.of(Kind.DEVICE, used=True):
        # "VLAN 10's gateway is 10.1.1.1 on D1": the switch is the gateway.
        devices = []
    addressed = [
        each.scope.device
        for each in sentence.passage.stated_here("interface.address")[-1:]
        if each.quote in earlier.text
    ]
    if not devices and addressed and kinds.get(addressed[0] or "") is not DeviceKind.ROUTER:
        devices = [str(addressed[0])]
    is_own = any(token.value in devices for token in clause.of(Kind.DEVICE, used=True))
    has_address = any(each.scope.device in devices for each in sentence.passage.stated_here("interface.address")[-3:])
    if vlans and is_v4 and not is_own and not has_address:
        sentence.state("subnet.gateway", address.ip, tokens, vlan=vlans[-1].value)
        if address.value != address.ip:
            sentence.state("subnet.prefix", address.value.network, [address], vlan=vlans[-1].value)
    elif devices:
        for name in devices:
            sentence.state("device.gateway" if is_v4 else "device.ipv6_gateway", address.ip, tokens, device=name)
    elif clause.of(Kind.DEVICE, used=True):
        sentence.use(cue)
        return False
    elif is_v4:
        lans = [str(token.value) for token in earlier.of(Kind.LAN, Kind.PREFIX, used=True)]
        if not lans and address.value != address.ip:
            lans = [str(address.value.network)]
        sentence.state("subnet.gateway", address.ip, tokens, lan=lans[-1] if lans else None)
    is_router = sentence.next_past(address, (",", "(", "which", "is", "on"))
    if (
        is_router
        and is_router.kind is Kind.DEVICE
        and kinds[is_router.value] is DeviceKind.ROUTER
        and sentence.word_after(is_router) in ("", ")")
    ):
        sentence.state(
            "interface.address" if is_v4 else "interface.ipv6_address",
            address.value,
            [address, is_router],
            device=is_router.value,
        )
    return address.used


def _read_interface(sentence: Sentence, address: Token) -> bool:
    clause = sentence.clause_of(address)
    key = "interface.address" if address.ip.version == 4 else "interface.ipv6_address"
    items = listed_from(sentence, address)
    if len(items) > 1 and _read_in_parallel(sentence, items, key):
        return True
    lead = sentence.word_before(address)
    if lead in ("from", "via", "through") or (lead == "to" and not clause.has("set", "change", "assign")):
        return False
    device, port = owner_of_address(sentence, clause, address)
    if device and device.value.startswith("ISP") and clause.part(0, address.index).has("our", "my", "customer"):
        device = None
    if device is None and (_read_unnamed_server(sentence, address) or _read_unnamed_pcs(sentence, items, key)):
        return True
    device = device or _implied_device(sentence, address, port)
    if device is None:
        return False
    anchor = max(
        (each for each in (device, port) if each and each in sentence and each.index < address.index),
        key=lambda each: each.index,
        default=clause.tokens[0],
    )
    said = _plain_between(sentence, anchor, address) if anchor.index < address.index else []
    if said is None or (port and port.value[0].startswith(("Serial", "Tunnel"))):
        return False
    kind = sentence.passage.devices[device.value]
    where: dict[str, Any] = {"device": device.value}
    is_beside = device in sentence and (device in clause or sentence.word_after(device) in ("(", ":", ","))
    tokens = [*items[0].tokens, *said, *([device] if is_beside else [])]
    vlans = clause.of(Kind.VLAN, used=True) or sentence.part(
        device.index if device in sentence else 0, address.index
    ).of(Kind.VLAN, used=True)
    if kind is DeviceKind.SWITCH and not vlans:
        vlans = [
            each
            for each in sentence.part(0, address.index).of(Kind.VLAN, used=True)
            if sentence.word_after(each) in ("address", "addresses", "ip")
        ]
    peers = [
        place["peer"].token for place in clause.places if "peer" in place and place["device"].value == device.value
    ]
    if port and kind is not DeviceKind.HOST:
        where["port"] = port.value[0]
        tokens.append(port)
    elif kind is not DeviceKind.HOST and (loopback := _loopback_words(sentence, address)) is not None:
        where["port"] = "Loopback0"
        tokens += loopback
    elif vlans and kind is not DeviceKind.HOST:
        vlan = min(vlans, key=lambda each: abs(each.index - address.index + 1))
        where |= {"port": f"Vlan{vlan.value}"} if kind is DeviceKind.SWITCH else {"vlan": vlan.value}
        tokens.append(vlan)
    elif peers and kind is not DeviceKind.HOST and not clause.has("lan"):
        where["peer"] = peers[0].value
    elif kind is DeviceKind.SWITCH and (managed := sentence.passage.stated("vlan.management")):
        where["port"] = f"Vlan{managed[-1].scope.vlan}"
    elif (
        kind is DeviceKind.ROUTER
        and address.value == address.ip
        and not clause.has("lan", "wan", "link")
        and any(each.scope == Scope(**where) for each in sentence.passage.stated_here(key)[-40:])
    ):
        return False
    sentence.state(key, items[0].value, tokens, **where)
    return True


def _read_in_parallel(sentence: Sentence, items: list[Item], key: str) -> bool:
    """As many addresses as devices or ports, which come before or after them."""
    first, last = items[0].tokens[0], items[-1].tokens[-1]
    clause, after = sentence.clause_of(first), sentence.after(last, 2)
    places = [[part.token for part in place.values()] for place in clause.places if "device" in place]
    scopes = [{name: place[name].value for name in ("device", "port") if name in place} for place in clause.places]
    if len(places) != len(items):
        owners = own_subjects(sentence, first.index)
        if after and after.kind is Kind.DEVICE and sentence.word_after(last) in ("on", "for", "to"):
            owners = sentence.list_from(after)
        places, scopes = [[owner] for owner in owners], [{"device": owner.value} for owner in owners]
    if len(places) != len(items) or len(scopes) != len(items):
        return False
    sentence.use(_plain_between(sentence, clause.tokens[0], first) or [])
    for item, tokens, scope in zip(items, places, scopes, strict=True):
        own = [token for token in tokens if token in sentence]
        sentence.state(key, item.value, [*item.tokens, *own, *in_order(sentence)], **scope)
    return True


def _implied_device(sentence: Sentence, address: Token, port: Token | None) -> Token | None:
    """Where the clause names none: the lab's only one, or the last that the request was about."""
    clause, passage = sentence.clause_of(address), sentence.passage
    if only := only_device(clause, port):
        return only
    if clause.of(Kind.GROUP, used=True):
        return None
    if (
        port
        or clause.has("our side", "our end", "lan address", "wan address", "lan interface", "wan interface")
        or "its" in clause.words
    ):
        subjects = subjects_at(sentence, address)
        if (
            len(subjects) == 1
            and not subjects[0].value.startswith("ISP")
            and not (port and passage.devices[subjects[0].value] is DeviceKind.HOST)
        ):
            return subjects[0]
        names = only_one(passage) or all_named(passage, DeviceKind.ROUTER, 1)
        return stand_in(passage, names[0], DeviceKind.ROUTER) if names else None
    return None


def _loopback_words(sentence: Sentence, address: Token) -> list[Token] | None:
    said = sentence.find("loopback")
    is_single = address.value != address.ip and address.value.network.num_addresses == 1
    return [token for token in said if token in sentence.clause_of(address)] if said or is_single else None


def only_device(clause: Clause, port: Token | None) -> Token | None:
    """For "give VLAN 99 the address ..." and "the router's G0/0 is ...", in a lab with one switch or router."""
    groups = {token.value for token in clause.of(Kind.GROUP, used=True)}
    has_no_router = clause.passage.topics.isdisjoint(["inter-vlan", "fhrp"]) and Group.ROUTERS not in groups
    is_of_an_svi = clause.has("svi", "management") or (has_no_router and bool(clause.of(Kind.VLAN, used=True)))
    is_of_switch = groups == {Group.SWITCHES} or (is_of_an_svi and not port)
    if not (port or is_of_switch or groups == {Group.ROUTERS}):
        return None
    kind = DeviceKind.SWITCH if is_of_switch else DeviceKind.ROUTER
    names = all_named(clause.passage, kind, 1)
    return stand_in(clause.passage, names[0], kind) if names else None


def _read_unnamed_pcs(sentence: Sentence, addresses: list[Item], key: str) -> bool:
    """As in "the PC gets 10.1.1.5" and "give the two PCs 10.1.1.5 and 10.1.1.6"."""
    passage, first = sentence.passage, addresses[0].tokens[0]
    nouns = sentence.part(0, first.index).of(Kind.GROUP, used=True)
    if sentence.part(first.index - 3, first.index).has("them"):
        nouns = [noun for noun in nouns if noun.word.endswith("s")]
    if not nouns or nouns[-1].value not in (Group.PCS, Group.HOSTS) or DeviceKind.HOST in passage.devices.values():
        return False
    said = _plain_between(sentence, nouns[-1], first)
    if said is None or nouns[-1].word.endswith("s") != (len(addresses) > 1):
        return False
    for number, item in enumerate(addresses, start=1):
        passage.devices[f"PC{number}"] = DeviceKind.HOST
        sentence.state(key, item.value, [nouns[-1], *said, *item.tokens], device=f"PC{number}")
    return True


def _read_unnamed_server(sentence: Sentence, address: Token) -> bool:
    """A statement needs a name, so "the web server at 10.1.1.5" is called Web."""
    noun = sentence.next_past(address, ("at", "is", "(", "on", "with", "address", "ip", "has", ":"), -1)
    if noun is None or noun.value is not Group.SERVERS or noun.word != "server":
        return False
    described = [each.word for each in noun.companions if each.word in ("web", "file", "mail")]
    name = described[0].title() if described else "Server"
    if name in sentence.passage.devices:
        return False
    sentence.passage.devices[name] = DeviceKind.HOST
    sentence.state("device.kind", DeviceKind.HOST, [noun], device=name)
    sentence.state("device.role", "server", [noun], device=name)
    key = "interface.address" if address.ip.version == 4 else "interface.ipv6_address"
    return bool(sentence.state(key, address.value, [noun, address], device=name))

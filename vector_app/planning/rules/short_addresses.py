"""Reads a device's address that is given by its end, after its subnet: "10.0.0.0/30 (R1 .1, R2 .2)"."""

from ipaddress import ip_interface
from typing import Any

from vector_app.network.blueprint.reading import Kind, Sentence, Token
from vector_app.network.blueprint.reading.stretch import JOINTS
from vector_app.network.blueprint.statements import Group
from vector_app.network.lab.topology import DeviceKind
from vector_app.planning.rules.address_lists import ending_in, in_order
from vector_app.planning.rules.addresses import GATEWAYS
from vector_app.planning.rules.carrying import own_subjects, subjects_at
from vector_app.planning.rules.host_numbers import AFTER_ORDINALS, PLACES_IN_SUBNET
from vector_app.planning.rules.name_shapes import all_named, only_one, providers, stand_in
from vector_app.planning.rules.places import owner_of
from vector_app.planning.rules.vocabulary import words

BESIDE = (words("filler") - JOINTS - PLACES_IN_SUBNET.keys()) | {"(", ":", "=", "side", "end", "address"}
LINK_SIZE = 4
FOR_SEVERAL = ("each", "every", "everywhere", "always", "their", "lans", "vlans")


def read_short_addresses(sentence: Sentence) -> None:
    subnets = _subnets(sentence.previous) if sentence.previous else []
    is_spent = True
    for token in sentence.tokens:
        if network := _subnet_of(token):
            # Of several subnets in a row, none is more meant than the others.
            is_link = network.num_addresses <= LINK_SIZE or sentence.part(token.index - 3, token.index).has(
                "link", "transit"
            )
            subnets = [network] if is_spent or is_link else list(dict.fromkeys([*subnets, network]))
            is_spent = token.kind is Kind.ADDRESS
        elif (token.kind is Kind.OCTET or token.word in PLACES_IN_SUBNET) and not token.used:
            meant = _subnet_beside(sentence, token) or (subnets[0] if len(subnets) == 1 else None)
            is_block = any(each.typed == meant for each in sentence.passage.stated_here("network.block")[:1])
            if meant and not is_block and not sentence.clause_of(token).has(*FOR_SEVERAL):
                is_spent |= _read_short(sentence, token, meant)


def _subnet_beside(sentence: Sentence, short: Token) -> Any:
    """The one just after it, as in "the first address of 10.1.1.0/24", or the one that opens its brackets."""
    after = sentence.next_past(short, AFTER_ORDINALS | {"in", "of", "from", "on", "the", "subnet"})
    if after and after.kind is Kind.PREFIX and after.index > short.index + 1:
        return after.value
    for token in reversed(sentence.part(short.index - 12, short.index).tokens):
        if token.word == ")" or token.kind is Kind.PREFIX:
            return token.value if token.kind is Kind.PREFIX and sentence.word_before(token) == "(" else None
    return None


def _subnet_of(token: Token) -> Any:
    if token.kind is Kind.PREFIX:
        return token.value
    return getattr(token.value, "network", None) if token.kind is Kind.ADDRESS else None


def _subnets(sentence: Sentence) -> list[Any]:
    return list(dict.fromkeys(filter(None, map(_subnet_of, sentence.tokens))))


def _read_short(sentence: Sentence, token: Token, subnet: Any) -> bool:
    is_ordinal = token.word in PLACES_IN_SUBNET and sentence.word_after(token) in (*AFTER_ORDINALS, "", ",", ")")
    if token.kind is not Kind.OCTET and not is_ordinal:
        return False
    listed = [token] if is_ordinal else sentence.list_from(token)
    addresses = [_address(subnet, each) for each in listed]
    if addresses[0] and _read_gateway(sentence, token, addresses[0]):
        return True
    owners = _owners(sentence, listed)
    if len(owners) != len(listed) or not all(addresses):
        return False
    key = "interface.address" if subnet.version == 4 else "interface.ipv6_address"
    for owner, short, address in zip(owners, listed, addresses, strict=True):
        said = [each for each in sentence.part(short.index, short.index + 3).tokens if each.word in AFTER_ORDINALS]
        port = sentence.next_past(short, BESIDE, -1) if len(listed) == 1 else None
        named = [port] if port and port.kind is Kind.PORT else []
        if named and (prefixes := sentence.part(short.index, short.index + 6).of(Kind.PREFIX)):
            said += [each for each in prefixes if each.value == subnet]
        tokens = [short, *([owner] if owner in sentence else []), *named, *said, *in_order(sentence)]
        sentence.state(key, address, tokens, device=owner.value, port=named[0].value[0] if named else None)
    return True


def _read_gateway(sentence: Sentence, short: Token, gateway: Any) -> bool:
    """As in "PC1 is 10.1.1.10/24, gateway .1"."""
    cue = sentence.part(short.index - 3, short.index).find(*GATEWAYS)
    own = sentence.part(short.index - 7, short.index).of(Kind.ADDRESS, used=True)
    subjects = own_subjects(sentence, short.index)
    if not (cue and own and len(subjects) == 1) or sentence.passage.devices[subjects[0].value] is DeviceKind.ROUTER:
        return False
    key = "device.gateway" if gateway.version == 4 else "device.ipv6_gateway"
    return bool(sentence.state(key, gateway.ip, [*cue, short], device=subjects[0].value))


def _members(sentence: Sentence, noun: Token, count: int) -> list[Token]:
    """Of "the PCs are .10 and .11"."""
    passage = sentence.passage
    kind = {Group.ROUTERS: DeviceKind.ROUTER, Group.SWITCHES: DeviceKind.SWITCH}.get(noun.value, DeviceKind.HOST)
    if kind is not DeviceKind.HOST:
        names = all_named(passage, kind, count)
    else:
        names = [name for name, each in passage.devices.items() if each is kind]
        names = names or [f"PC{number}" for number in range(1, count + 1)]
    return [stand_in(passage, name, kind) for name in names] if len(names) == count else []


def _owners(sentence: Sentence, listed: list[Token]) -> list[Token]:
    after = sentence.after(listed[-1], 2)
    if after and after.kind is Kind.DEVICE and sentence.word_after(listed[-1]) in ("on", "for"):
        return sentence.list_from(after)[: len(listed)]
    if len(listed) > 1:
        noun = sentence.next_past(listed[0], BESIDE, -1)
        if noun and noun.kind is Kind.GROUP and noun.value in (Group.ROUTERS, Group.SWITCHES, Group.PCS, Group.HOSTS):
            return _members(sentence, noun, len(listed))
        named = sentence.part(0, listed[0].index).of(Kind.DEVICE, used=True)
        subjects = own_subjects(sentence, listed[0].index)
        return subjects if len(subjects) == len(listed) else named[-len(listed) :]
    before = sentence.next_past(listed[0], BESIDE, -1)
    if before and before.kind is Kind.PORT:
        owner = owner_of(sentence, before)
        return [owner] if owner else subjects_at(sentence, before)
    side = sentence.part(listed[0].index - 3, listed[0].index)
    if side.has("we", "our", "ours", "they", "their", "theirs"):
        names = only_one(sentence.passage) if side.has("we", "our", "ours") else providers(sentence.passage)
        return [stand_in(sentence.passage, name, DeviceKind.ROUTER) for name in names]
    return [before] if before and before.kind is Kind.DEVICE else []


def _address(subnet: Any, token: Token) -> Any:
    if token.kind is Kind.OCTET:
        is_of_version = token.text.startswith("::") == (subnet.version == 6)
        address = ending_in(subnet.network_address, token.value) if is_of_version else None
    else:
        place = PLACES_IN_SUBNET[token.word]
        address = subnet[place if place > 0 else -2] if subnet.num_addresses > abs(place) + 1 else None
    return ip_interface((address, subnet.prefixlen)) if address and address in subnet else None

"""Reads the addresses that belong to a VLAN and name no device: its gateway, its subnet, its switches' own."""

import re
from ipaddress import IPv4Address, ip_network

from vector_app.network.blueprint.reading import Kind, Passage, Sentence, Token
from vector_app.network.blueprint.reading.stretch import JOINTS
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics.switching.reading import in_order_words, switch_names, vlan_ids
from vector_app.planning.rules.name_shapes import all_named
from vector_app.planning.rules.vocabulary import words

MANAGING = ("management", "mgmt", "manage")
GATEWAYS = ("default gateway", "gateway", "gw")
PATTERN = re.compile(
    r"(?<![\w.])(\d{1,3}\.(?:\d{1,3}\.)?)[<\[{(]?(?:x+|n|v|id|vid|vlan(?:[ _-]?(?:id|number|no))?)[>\]})]?"
    r"((?:\.0){1,2})(?: ?/(\d\d))?",
    re.IGNORECASE,
)
EXPLAINING = ("where ... is the vlan", "being the vlan", "third octet", "second octet", "= vlan", "scheme")
LAST_OCTET = 255


def read_subnet_pattern(sentence: Sentence) -> None:
    """As in "192.168.X.0/24, where X is the VLAN"."""
    passage = sentence.passage
    match = PATTERN.search(passage.text, sentence.tokens[0].start, sentence.tokens[-1].end)
    unaddressed = {each.scope.vlan for key in ("vlan.native", "vlan.parking") for each in passage.stated(key)}
    unaddressed -= {each.scope.vlan for each in passage.stated("vlan.management")}
    vlans = [vlan for vlan in vlan_ids(passage) if vlan not in unaddressed]
    if not match or not vlans or max(vlans) > LAST_OCTET:
        return
    said = [token for token in sentence.tokens if match.start() <= token.start < match.end()]
    said += [token for found in sentence.find_all(*EXPLAINING) for token in found]
    for vlan in vlans:
        try:
            prefix = ip_network(f"{match[1]}{vlan}{match[2]}/{match[3] or 24}")
        except ValueError:
            return
        sentence.state("subnet.prefix", prefix, said, vlan=vlan)


def read_listed_addresses(sentence: Sentence) -> None:
    """One for each switch, as in "management addresses 10.0.0.11, .12 and .13", or one for each VLAN."""
    passage = sentence.passage
    for first in sentence.of(Kind.ADDRESS):
        if first.used or first.ip.version != 4 or sentence.clause_of(first).of(Kind.PORT, used=True):
            continue
        addresses, tokens = _listed(sentence, first)
        lead = sentence.part(0, first.index)
        is_gateway = lead.part(first.index - 5).has(*GATEWAYS)
        clause = sentence.clause_of(first)
        kinds = [passage.devices[each.value] for each in _named(sentence) if each in lead or each in clause]
        is_of_stick = kinds == [DeviceKind.ROUTER] and lead.has("subinterface")
        if len(addresses) < 2 or not (set(kinds) <= {DeviceKind.SWITCH} or is_of_stick):
            continue
        said = [*tokens, *in_order_words(sentence), *_address_words(sentence, first)]
        switches = [each.value for each in _named(sentence)] or switch_names(passage)
        vlans = [each.value for each in sentence.of(Kind.VLAN, used=True)] or _routed_vlans(passage)
        if (lead.has(*MANAGING) or not _is_routed(passage)) and not is_gateway and len(switches) == len(addresses):
            if not (lead.has(*MANAGING, "svi", "switch") or _named(sentence)):
                continue
            vlan = _management_vlan(sentence)
            for switch, address in zip(switches, addresses, strict=True):
                passage.devices.setdefault(switch, DeviceKind.SWITCH)
                sentence.state("interface.address", address, said, device=switch, port=f"Vlan{vlan}")
        elif (is_gateway or lead.has("svi", "subinterface")) and len(vlans) == len(addresses):
            for vlan, address in zip(vlans, addresses, strict=True):
                _state_gateway(sentence, vlan, address, [*said, *lead.find(*GATEWAYS)])


def _named(sentence: Sentence) -> list[Token]:
    return list({token.value: token for token in sentence.of(Kind.DEVICE, used=True)}.values())


def _listed(sentence: Sentence, first: Token) -> tuple[list[str], list[Token]]:
    """A length after any of them is that of them all."""
    tokens = [first]
    while (following := sentence.next_past(tokens[-1], JOINTS)) and not following.used:
        if following.kind is not Kind.OCTET and (following.kind is not Kind.ADDRESS or following.ip.version != 4):
            break
        tokens.append(following)
    start = str(first.ip).rpartition(".")[0]
    addresses = [f"{start}.{each.value}" if each.kind is Kind.OCTET else str(each.ip) for each in tokens]
    lengths = [each.value.network.prefixlen for each in tokens if hasattr(each.value, "network")]
    for mask in sentence.part(tokens[-1].index, tokens[-1].index + 5).of(Kind.MASK)[:1]:
        lengths.append(mask.value)
        tokens.append(mask)
    return [f"{address}/{lengths[0]}" if lengths else address for address in addresses], tokens


def _address_words(sentence: Sentence, address: Token) -> list[Token]:
    return [each for each in sentence.clause_of(address).of(Kind.WORD) if each.word in words("address_words")]


def _is_routed(passage: Passage) -> bool:
    return not passage.topics.isdisjoint(["inter-vlan", "fhrp"])


def _routed_vlans(passage: Passage) -> list[int]:
    unrouted = {each.scope.vlan for key in ("vlan.native", "vlan.parking") for each in passage.stated(key)}
    return [vlan for vlan in vlan_ids(passage) if vlan not in unrouted]


def _management_vlan(sentence: Sentence) -> int:
    own = [each.value for each in sentence.of(Kind.VLAN, used=True)]
    stated = [each.scope.vlan for each in sentence.passage.stated("vlan.management") if each.scope.vlan]
    return int(own[0] if len(own) == 1 else (stated or own or [1])[-1])


def _state_gateway(sentence: Sentence, vlan: int, address: str, tokens: list[Token]) -> None:
    sentence.state("subnet.gateway", address.partition("/")[0], tokens, vlan=vlan)
    if "/" in address:
        sentence.state("subnet.prefix", ip_network(address, strict=False), tokens, vlan=vlan)


def read_other_addresses(sentence: Sentence) -> None:
    """An address that nothing has taken is the subinterface's or the VLAN's that stands before it."""
    passage = sentence.passage
    for address in sentence.of(Kind.ADDRESS):
        earlier = sentence.part(0, address.index).of(Kind.VLAN, Kind.PORT, Kind.DEVICE, Kind.GROUP, used=True)
        if not earlier or not isinstance(address.ip, IPv4Address) or _has_other_words(sentence, earlier[-1], address):
            continue
        served = [each.scope.vlan for key in ("subnet.gateway", "fhrp.address") for each in passage.stated_here(key)]
        said = [address, *_address_words(sentence, address)]
        subinterfaces = [each for each in earlier[-2:] if each.kind is Kind.PORT and "." in each.value[0]]
        if subinterfaces and (routers := all_named(passage, DeviceKind.ROUTER, 1)):
            port = subinterfaces[-1]
            sentence.state("interface.address", address.value, [port, *said], device=routers[0], port=port.value[0])
        elif earlier[-1].value in switch_names(passage) and (managed := sentence.clause_of(address).find(*MANAGING)):
            sentence.state("interface.address", address.value, [earlier[-1], *managed, *said], device=earlier[-1].value)
        elif earlier[-1].kind is Kind.VLAN and _is_routed(passage) and earlier[-1].value not in served:
            _state_gateway(sentence, earlier[-1].value, str(address.value), [earlier[-1], *said])


def _has_other_words(sentence: Sentence, first: Token, address: Token) -> bool:
    plain = words("filler") | words("address_words") | {"gateway", "default", "native", "tagged", "managed"}
    return any(each.word not in plain for each in sentence.between(first, address).of(Kind.WORD))

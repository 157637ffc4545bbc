"""Reads static translations: "map the server 192.168.1.10 to 203.0.113.5", "forward port 8080 to SRV port 80"."""

from collections.abc import Sequence
from dataclasses import dataclass
from ipaddress import IPv4Address
from typing import Any

from vector_app.network.blueprint.reading import Kind, Stretch, Token
from vector_app.network.topics.nat.wording import cues
from vector_app.network.topics.policy.premises import PRIVATE
from vector_app.network.topics.policy.sentences.nouns import Noun, read_end
from vector_app.network.topics.policy.sentences.ports import read_service


@dataclass
class Found:
    value: Any
    tokens: list[Token]
    noun: Noun | None = None
    also: Sequence[Token] = ()
    """Where it was named before."""

    def distance(self, other: "Found") -> int:
        """What follows a thing is more likely its own than what precedes it."""
        gap = self.tokens[0].index - other.tokens[-1].index
        return gap if gap > 0 else other.tokens[0].index - self.tokens[-1].index + 1


def is_private(address: IPv4Address) -> bool:
    return any(address in block for block in PRIVATE)


def read_static(stretch: Stretch) -> None:
    insides, outsides, ports = _things(stretch)
    if (
        not outsides
        and len(insides) == 2
        and insides[1].value[0].isdigit()
        and stretch.word_before(insides[1].tokens[0]) in ("to", "as", "--")
    ):
        outsides = [insides.pop()]
    if not (insides or ports or outsides) or (len(outsides) > 1 and len(outsides) != len(insides)):
        return
    if len(insides) > 1 and len(outsides) == 1 and not ports:
        return
    for place, inside in enumerate(insides or [None]):
        outside = outsides[place if len(outsides) > 1 else 0] if outsides else None
        own = [each for each in ports if len(insides) < 2 or _owner(each, insides, ports) is inside]
        _state(stretch, inside, outside, own)


def _owner(port: Found, insides: list[Found], ports: list[Found]) -> Found:
    """With several hosts, the ports all come before their host or all after it."""
    if ports[0].tokens[0].index < insides[0].tokens[0].index:
        return next((each for each in insides if each.tokens[0].index > port.tokens[0].index), insides[-1])
    return [each for each in insides if each.tokens[0].index < port.tokens[0].index][-1]


def _things(stretch: Stretch) -> tuple[list[Found], list[Found], list[Found]]:
    tokens, is_forwarding = (
        stretch.tokens,
        stretch.has("forward", "forwarding", "port", "static pat", "tcp", "udp", ":"),
    )
    insides: list[Found] = []
    outsides: list[Found] = []
    ports: list[Found] = []
    index = 0
    while index < len(tokens):
        token = tokens[index]
        follows = [each for each in (*ports, *insides, *outsides) if token.index - each.tokens[-1].index <= 2]
        protocol = "tcp" if follows and stretch.word_before(token) in (":", "and", ",", "to", "or") else ""
        services, count = read_service(tokens, index, protocol) if is_forwarding else ([], 0)
        noun = read_end(stretch.passage, tokens, index)
        interface = stretch.part(token.index, token.index + 3).find(
            "outside interface address", "outside interface", "outside address", "wan address", "own address"
        )
        if interface and interface[0] is token and not stretch.part(token.index, token.index + 4).of(Kind.ADDRESS):
            count = len(interface)
            outsides.append(Found(None, interface))
        elif token.kind is Kind.ADDRESS and not token.used and token.value.version == 4 and not is_private(token.ip):
            count = 1
            outsides.append(Found(str(token.ip), [token]))
        elif noun and _is_one_host(noun) and noun.count >= count and not _is_no_host(token, noun):
            count = _inside(stretch, noun, tokens[index : index + noun.count], insides, outsides)
        elif services and all("/" in each for each in services):
            ports += [Found(each, tokens[index : index + count]) for each in services]
        index += max(count, 1)
    return insides, outsides, _distinct(ports)


def _inside(stretch: Stretch, noun: Noun, tokens: list[Token], insides: list[Found], outsides: list[Found]) -> int:
    """In "publish the server at 203.0.113.5", the address is not the server's own."""
    public = [token for token in tokens if token.kind is Kind.ADDRESS and not is_private(token.ip)]
    if public:
        tokens = tokens[: tokens.index(public[0])]
        noun = read_end(stretch.passage, tokens, 0) or noun
    is_its_name = insides and tokens[-1].kind is Kind.DEVICE and insides[-1].tokens[-1].index == tokens[0].index - 1
    is_its_address = insides and noun.end[0].isdigit() and insides[-1].value.endswith(("server", "servers"))
    if is_its_name or (is_its_address and not outsides):
        insides[-1] = Found(noun.end, [*insides[-1].tokens, *tokens], noun)
    elif all(each.value != noun.end for each in insides):
        insides.append(Found(noun.end, tokens, noun))
    return len(tokens)


def _is_no_host(token: Token, noun: Noun) -> bool:
    """An address that was read, the label of a public one, or the "two servers" of a count."""
    is_public = noun.end[0].isdigit() and not is_private(IPv4Address(noun.end))
    return is_public or (token.used and token.kind in (Kind.ADDRESS, Kind.GROUP) and noun.count == 1)


def _is_one_host(noun: Noun) -> bool:
    is_wide = "/" in noun.end or noun.end.endswith(" LAN") or noun.end.startswith("VLAN ")
    return not (is_wide or noun.is_device or noun.end in ("internet", "lans", "pcs", "hosts", "both lans"))


def _distinct(ports: list[Found]) -> list[Found]:
    """ "HTTP (port 80)" is one port."""
    kept: dict[str, Found] = {}
    for port in ports:
        if port.value in kept and port.value != list(kept)[-1]:
            # "SSH to port 2222 reaches port 22": the later one has the place that counts.
            kept[port.value] = Found(port.value, port.tokens, also=kept.pop(port.value).tokens)
        elif port.value in kept:
            kept[port.value].tokens = [*kept[port.value].tokens, *port.tokens]
        else:
            kept[port.value] = port
    return list(kept.values())


def _state(stretch: Stretch, inside: Found | None, outside: Found | None, ports: list[Found]) -> None:
    things = [each for each in (inside, outside, *ports) if each]
    tokens = sorted((token for each in things for token in (*each.tokens, *each.also)), key=lambda token: token.index)
    joining = (*cues("connecting"), *cues("public"), "address", "ip", "local", "port")
    tokens += [each for each in stretch.part(tokens[0].index - 2, tokens[-1].index).tokens if each.word in joining]
    if inside and inside.noun:
        inside.noun.state_facts(stretch, inside.tokens)
    rule: dict[str, Any] = {"inside": inside and inside.value, "outside": outside and outside.value}
    rule["on_interface"] = outside is not None and outside.value is None
    for port, public_port in _pairs(stretch, ports, inside, outside):
        protocol, _, number = port.partition("/")
        protocol = "udp" if public_port.startswith("udp") else protocol
        details = {"protocol": protocol, "port": number, "outside_port": public_port.partition("/")[2] or None}
        stretch.state("nat.static", rule | details, tokens)
    if not ports:
        stretch.state("nat.static", rule, tokens)


def _pairs(stretch: Stretch, ports: list[Found], inside: Found | None, outside: Found | None) -> list[tuple[str, str]]:
    """Each of the host's ports, with its public one if that differs."""
    if len(ports) == 2:
        gap = set(stretch.part(ports[0].tokens[-1].index + 1, ports[1].tokens[0].index).words)
        if not gap.isdisjoint(("to", "as", "--", "reaches", "reach", "hits", "becomes")):
            is_inside_first = inside is not None and ports[0].distance(inside) < ports[1].distance(inside)
            if inside and outside:
                is_inside_first = inside.tokens[0].index < outside.tokens[0].index
            own, public = ports if is_inside_first else reversed(ports)
            return [(own.value, public.value)]
    return [(port.value, "") for port in ports]

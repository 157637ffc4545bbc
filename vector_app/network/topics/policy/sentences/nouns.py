"""Reads one end of a rule at a given token."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from ipaddress import IPv4Address, IPv4Interface, IPv4Network
from itertools import pairwise
from typing import Any

from vector_app.network.blueprint.reading import Kind, Passage, Stretch, Token
from vector_app.network.blueprint.statements import Group
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics.policy.parties import GROUPS, LANS, is_named_after
from vector_app.network.topics.policy.sentences import lexicon
from vector_app.network.topics.policy.sentences.lexicon import past, word_at, words
from vector_app.network.topics.policy.settings import INTERNET

BOTH_LANS = "both lans"
"""The two that were named last."""
BEFORE_ADDRESS = ("(", "at", "on", "with", "address", "ip", "is", "=")
BEFORE_MEMBERS = ("in", "on", "of", "from", "the")


@dataclass
class Noun:
    end: str
    count: int
    """Of its tokens."""
    is_device: bool = False
    """Whether it is a router or a switch."""
    is_served: bool = False
    """Whether it is a server or the Internet, which traffic more often goes to than comes from."""
    is_guess: bool = False
    """Whether only its place in the sentence makes it a name."""
    also_called: str = ""
    """What it was called before its address, by which later sentences know it."""
    facts: list[tuple[str, Any, dict[str, Any]]] = field(default_factory=list)
    """What is said of it in passing, such as its address: a key, a value and a scope."""

    def state_facts(self, stretch: Stretch, tokens: Sequence[Token]) -> None:
        for key, value, where in self.facts:
            stated = [each.scope for each in stretch.passage.stated_here(key)]
            if not any(all(getattr(scope, part) == given for part, given in where.items()) for scope in stated):
                stretch.state(key, value, tokens, **where)


def read_end(passage: Passage, tokens: Sequence[Token], start: int) -> Noun | None:
    noun = _labelled_host(passage, tokens, start) or _members(passage, tokens, start) or _head(passage, tokens, start)
    if noun:
        _add_address(noun, tokens, start)
    return noun


def _labelled_host(passage: Passage, tokens: Sequence[Token], start: int) -> Noun | None:
    """As in "the outside host PC1", "the records server SRV" and "the kiosk PC2"."""
    labels = (*words("one_host"), *words("lone_hosts"), "server", "client")
    for index in range(start, min(start + 3, len(tokens) - 1)):
        token, named = tokens[index], past(tokens, index + 1, ("(", "named", "called"))
        is_grammar = lexicon.longest(lexicon.parts(), tokens, index)[0] or token.word in words("not_names")
        is_service = lexicon.longest(lexicon.services(), tokens, index)[0] and word_at(tokens, index + 1) != "server"
        is_word = token.kind in (Kind.WORD, Kind.GROUP, Kind.LAN, Kind.VLAN) or (
            token.text.islower() and token.word.isalpha()
        )
        if not is_word or is_grammar or is_service:
            return None
        if token.word in labels and named < len(tokens) and tokens[named].kind is Kind.DEVICE:
            noun = _server(passage, tokens, index, "") if token.word == "server" else _head(passage, tokens, named)
            if noun is None or noun.end != tokens[named].value or noun.is_device:
                return None
            noun.count += (index if token.word == "server" else named) - start
            return noun
    return None


def _members(passage: Passage, tokens: Sequence[Token], start: int) -> Noun | None:
    """The hosts in a LAN are that LAN, and "host" or "network" before a name adds nothing."""
    word = tokens[start].word
    if tokens[start].kind in (Kind.DEVICE, Kind.LAN, Kind.VLAN):
        return None
    is_plural = word in ("hosts", "pcs", "users", "devices", "clients", "computers", "anyone", "everyone", "machines")
    is_label = word in (*words("lan_nouns"), *words("one_host"), "router", "switch", "address", "server")
    skipped = BEFORE_MEMBERS if is_plural else ("behind", "of") if word in words("lan_nouns") else ()
    if (
        word in words("one_host")
        and word_at(tokens, start + 1) == word_at(tokens, start + 3) == ","
        and _is_address(tokens, start + 2)
    ):
        return Noun(str(tokens[start + 2].ip), 4)
    after = past(tokens, start + 1, skipped)
    if (
        not (is_plural or is_label)
        or after >= len(tokens)
        or (word == "server" and tokens[after].kind is not Kind.DEVICE)
    ):
        return None
    is_typed = tokens[after].kind in (Kind.DEVICE, Kind.LAN, Kind.VLAN, Kind.ADDRESS, Kind.PREFIX)
    if not (is_typed or (is_plural and after > start + 1)):
        return None
    noun = _members(passage, tokens, after) or _head(passage, tokens, after)
    if noun and tokens[after].kind is Kind.DEVICE and after > start + 1 and (noun.is_device or not is_plural):
        noun = Noun(f"{noun.end} LAN", noun.count)
    if noun:
        noun.count += after - start
    return noun


def _head(passage: Passage, tokens: Sequence[Token], start: int) -> Noun | None:
    token, following = tokens[start], word_at(tokens, start + 1)
    trailing = int(following in words("lan_nouns") and not _starts_another(tokens, start + 1))
    if token.kind is Kind.DEVICE:
        if trailing:
            return Noun(f"{token.value} LAN", 2)
        is_host = passage.devices.get(token.value) is DeviceKind.HOST
        count = 1 + (following in ("server", "router", "switch", *words("one_host")))
        return Noun(token.value, count, is_device=not is_host, is_served=is_host and not token.word.startswith("pc"))
    if token.kind is Kind.LAN:
        return Noun(f"{token.value} LAN", 1 + trailing)
    if token.kind is Kind.VLAN:
        return Noun(
            f"VLAN {token.value}", 1 + trailing + _vlan_label(passage, tokens, start + 1 + trailing, token.value)
        )
    if token.kind in (Kind.ADDRESS, Kind.PREFIX) and token.value.version == 4:
        if network := _network_of(passage, token):
            return Noun(str(network), 1 + trailing)
        is_wide = isinstance(token.value, IPv4Interface) and trailing
        label = (
            _described(passage, tokens, start + 1) if token.kind is Kind.PREFIX and following and not trailing else None
        )
        if label and label.count == 2 and (label.end.endswith(" LAN") or label.end == LANS):
            trailing = label.count
        return Noun(str(token.value.network if is_wide else token.ip), 1 + trailing)
    return _described(passage, tokens, start)


def _network_of(passage: Passage, token: Token) -> IPv4Network | None:
    """An address that ends in .0 and has no mask is a subnet: the one that the request has, or a /24."""
    if type(token.value) is not IPv4Address or int(token.value) % 256 or not int(token.value):
        return None
    prefixes = [each.value for sentence in passage.sentences for each in sentence.of(Kind.PREFIX, used=True)]
    return next((each for each in prefixes if each.network_address == token.value), IPv4Network((token.value, 24)))


def _starts_another(tokens: Sequence[Token], index: int) -> bool:
    """As "VLAN" does in "deny PC1 VLAN 20"."""
    return index + 1 < len(tokens) and tokens[index + 1].kind is Kind.VLAN and tokens[index].word == "vlan"


def _vlan_label(passage: Passage, tokens: Sequence[Token], start: int, vlan: int) -> int:
    """The tokens of its name or its number in brackets after it."""
    after = past(tokens, start, ("(", "vlan"))
    if after < len(tokens):
        token = tokens[after]
        if passage.vlans.get(token.literal.lower()) == vlan or (token.kind is Kind.VLAN and token.value == vlan):
            return after + 1 - start
    return 0


def _described(passage: Passage, tokens: Sequence[Token], start: int) -> Noun | None:
    token, word, following = tokens[start], tokens[start].word, word_at(tokens, start + 1)
    is_lan_next = following in words("lan_nouns")
    if word in ("2", "both") and following in ("lans", "vlans", "subnets", "networks"):
        return Noun(BOTH_LANS, 2)
    if word in words("outside") and following not in ("interface", "facing", "address", "ip", "server"):
        return Noun(INTERNET, 1 + (is_lan_next or following == "world"), is_served=True)
    if word in words("inside") and (is_lan_next or following in ("addresses", "clients", "devices")):
        return Noun(LANS, 2)
    if label := re.fullmatch(
        r"(?i:lan) ?([A-Z]|\d\d?)( .*)?", " ".join(each.text for each in tokens[start : start + 2])
    ):
        return Noun(f"LAN{label[1]} LAN", 2 if word == "lan" else 1)
    if word in ("lans", "vlans", "lan", "subnets") and not _is_number(tokens, start + 1):
        return Noun(Group.PCS.value, 1)
    if word in ("server", "servers"):
        return Noun("Server LAN", 2, is_served=True) if is_lan_next else _server(passage, tokens, start, "")
    if token.kind is Kind.GROUP:
        group = Group.SWITCHES if token.value in (Group.ACCESS, Group.MULTILAYER) else token.value
        is_device = group not in (Group.PCS, Group.HOSTS, Group.SERVERS)
        if group is Group.PROVIDERS:
            return Noun(INTERNET, 1, is_served=True)
        return Noun(group.value, 1, is_device=is_device) if group in GROUPS else None
    is_adjective = start + 1 < len(tokens) and token in tokens[start + 1].companions and not is_lan_next
    if is_adjective and following not in ("server", *words("one_host")) and (noun := _head(passage, tokens, start + 1)):
        noun.count += 1
        return noun
    return _named(passage, tokens, start)


def _is_address(tokens: Sequence[Token], index: int) -> bool:
    return index < len(tokens) and tokens[index].kind is Kind.ADDRESS


def _is_number(tokens: Sequence[Token], index: int) -> bool:
    return index < len(tokens) and tokens[index].kind in (Kind.NUMBER, Kind.VLAN)


def _server(passage: Passage, tokens: Sequence[Token], start: int, job: str) -> Noun:
    named = past(tokens, start + 1, ("(", "named", "called"))
    name = tokens[named].value if named < len(tokens) and tokens[named].kind is Kind.DEVICE else ""
    if passage.devices.get(name) is DeviceKind.HOST and not name.upper().startswith("PC"):
        return Noun(name, named + 1 - start, is_served=True, facts=[("device.role", "server", {"device": name})])
    return Noun(f"{job} server" if job else Group.SERVERS.value, 1, is_served=True)


def _named(passage: Passage, tokens: Sequence[Token], start: int) -> Noun | None:
    token, word, following = tokens[start], tokens[start].word, word_at(tokens, start + 1)
    is_known = word in words("departments") or token.text == "IT" or _has_hosts(passage, word)
    is_grammar = lexicon.longest(lexicon.parts(), tokens, start)[0] and not is_known
    if (
        token.kind is not Kind.WORD
        or not word.isalpha()
        or not word.isascii()
        or word in words("not_names")
        or is_grammar
    ):
        return None
    if following == "'" and word_at(tokens, start + 2) in words("lan_nouns"):
        return Noun(f"{token.text.title()} LAN", 3)
    if following in words("one_host") and word_at(tokens, start - 1) == "the" and _is_address(tokens, start + 2):
        return Noun(f"{word} PC", 2)
    is_described = following in (*words("lan_nouns"), *words("one_host"))
    if following in ("server", "servers") and tokens[start + 1].kind is not Kind.DEVICE:
        if word_at(tokens, start + 2) in ("lan", "network", "subnet", "vlan"):
            return Noun(f"{word} server LAN", 3, is_served=True)
        noun = _server(passage, tokens, start + 1, word)
        noun.count += 1
        return noun
    if lexicon.longest(lexicon.services(), tokens, start)[0] and not (is_known and is_described):
        return None
    if following in words("one_host") and (is_known or not _is_address(tokens, start + 2)):
        named = past(tokens, start + 2, ("(",))
        if named < len(tokens) and tokens[named].kind is Kind.DEVICE:
            return Noun(tokens[named].value, named + 1 - start)
        return Noun(f"{word} PC", 2)
    name = token.text if token.text[0].isupper() else token.text.title()
    if following in words("lan_nouns") and not _starts_another(tokens, start + 1):
        return Noun(f"{name} LAN", 2)
    if word in words("lone_hosts"):
        return Noun(f"{word} PC", 1)
    if is_known or (token.text[0].isupper() and token.index > 0 and token.text == token.literal and not token.used):
        return Noun(f"{name} LAN", 1, is_guess=True)
    return None


def _has_hosts(passage: Passage, word: str) -> bool:
    """Whether hosts are named after it, as WARD1 is after the wards."""
    hosts = [name for name, kind in passage.devices.items() if kind is DeviceKind.HOST and not name.isalpha()]
    is_label = word.removesuffix("s") in (*words("one_host"), "it", "server", "web", "user", "client", "test")
    return not is_label and any(is_named_after(host, word) for host in hosts)


def _add_address(noun: Noun, tokens: Sequence[Token], start: int) -> None:
    """As in "the web server at 10.1.1.10" and "Sales (10.1.2.0/24)"."""
    after = start + noun.count
    is_aside = word_at(tokens, after) == "," and word_at(tokens, after + 2) == "," and noun.end.isupper()
    index = after + 1 if is_aside else past(tokens, after, BEFORE_ADDRESS)
    if (
        index >= len(tokens)
        or tokens[index].kind not in (Kind.ADDRESS, Kind.PREFIX)
        or tokens[index].value.version != 4
    ):
        return
    value, end = tokens[index].value, noun.end
    if end[0].isdigit() or end in (INTERNET, BOTH_LANS) or noun.is_device:
        return
    if tokens[index].kind is Kind.PREFIX and end.startswith("VLAN "):
        noun.facts.append(("subnet.prefix", value, {"vlan": int(end.split()[1])}))
    elif tokens[index].kind is Kind.PREFIX and end.endswith(" LAN") and not noun.is_served:
        noun.facts.append(("subnet.prefix", value, {"lan": end.removesuffix(" LAN")}))
    elif tokens[index].kind is Kind.PREFIX and (end.endswith(" LAN") or end in (LANS, *GROUPS)):
        noun.end = str(value)
    elif tokens[index].kind is Kind.PREFIX or end.endswith(" LAN") or end.startswith("VLAN "):
        return
    elif " " in end or end in GROUPS:
        noun.end, noun.also_called = str(tokens[index].ip), end
    else:
        noun.facts.append(("interface.address", value, {"device": end}))
    rest = [token.word for token in tokens[index + 1 : index + 8]]
    if word_at(tokens, after) == "(" and rest[:1] == [","] and ")" in rest and tokens[index].kind is Kind.PREFIX:
        inside = tokens[index + 1 : index + 1 + rest.index(")")]
        for host, address in pairwise(inside):
            if host.kind is Kind.DEVICE and address.kind is Kind.ADDRESS:
                noun.facts.append(("interface.address", address.value, {"device": host.value}))
        index += len(inside)
    noun.count = index + 1 - start + (word_at(tokens, index + 1) == ")" or is_aside)

"""Reads the addresses of loopbacks, and addresses that are made from each router's number."""

import re
from ipaddress import ip_interface
from typing import Any

from vector_app.network.blueprint.reading import Kind, Passage, Sentence, Token
from vector_app.network.blueprint.statements import Group
from vector_app.network.lab.topology import DeviceKind
from vector_app.planning.rules.address_lists import Item, in_order, listed_from
from vector_app.planning.rules.carrying import own_subjects, subjects_at
from vector_app.planning.rules.name_shapes import all_named, stand_in
from vector_app.planning.rules.vocabulary import words

PATTERN = re.compile(r"(?:(?:\d{1,3}|\d?[nxr#]\d?)\.){3}(?:\d{1,3}|[nxr#])(?:/\d\d?)?", re.IGNORECASE)
EXPLAINING = ("where", "with", "(", ",")
BEFORE_ADDRESSES = words("filler") | words("address_words") | {"(", ":", ",", "=", "-", "numbered"}
STANDING_FOR = ("to simulate", "simulating", "to represent", "representing", "standing in for", "to stand in for")
MOST_ROUTERS = 16


def read_loopbacks(sentence: Sentence) -> None:
    _read_pattern(sentence)
    for noun in sentence.tokens:
        is_port = noun.kind is Kind.PORT and noun.value[0].startswith("Loopback")
        if not (is_port or noun.word in ("loopback", "loopbacks")):
            continue
        named = sentence.list_from(noun) if is_port else []
        first = sentence.next_past(named[-1] if named else noun, BEFORE_ADDRESSES - {"and", "via", "to", "through"})
        if first and first.kind in (Kind.ADDRESS, Kind.PREFIX) and not first.used:
            _read_listed(sentence, noun, [name for port in named for name in port.value], first)


def _routers(passage: Passage) -> list[str]:
    """All of them, where that is known, in the order of their numbers or else of their first mention."""
    counts = [each.value for each in passage.stated("network.count") if each.scope.group is Group.ROUTERS]
    named = [name for name, kind in passage.devices.items() if kind is DeviceKind.ROUTER and name[:3] != "ISP"]
    count = counts[-1] if counts and isinstance(counts[-1], int) else len(named)
    names = all_named(passage, DeviceKind.ROUTER, min(count, MOST_ROUTERS))
    return (
        sorted(names, key=lambda name: int(name[1:])) if all(re.fullmatch(r"R\d+", each) for each in names) else names
    )


def _read_listed(sentence: Sentence, noun: Token, ports: list[str], first: Token) -> None:
    passage, items = sentence.passage, listed_from(sentence, first)
    last = items[-1].tokens[-1]
    after = sentence.after(last, 2)
    owners = own_subjects(sentence, noun.index)
    before = sentence.before(noun)
    if before and before.kind is Kind.DEVICE and before not in owners:
        owners = [before]
    elif after and after.kind is Kind.DEVICE and sentence.word_after(last) in ("on", "for", "("):
        owners = sentence.list_from(after)
    elif not owners and len(items) > 1 and len(items) == len(_routers(passage)):
        owners = [stand_in(passage, name, DeviceKind.ROUTER) for name in _routers(passage)]
    elif not owners and not sentence.of(Kind.GROUP, used=True):
        owners = subjects_at(sentence, noun)
    if any(passage.devices[each.value] is DeviceKind.HOST for each in owners):
        return
    if len(owners) == 1 and len(ports) in (0, len(items)):
        places = [(owners[0], port) for port in ports or [f"Loopback{number}" for number in range(len(items))]]
    elif len(owners) == len(items) and len(ports) <= 1:
        places = [(owner, ports[0] if ports else "Loopback0") for owner in owners]
    else:
        return
    said = [*sentence.part(noun.index, first.index).tokens, *in_order(sentence)]
    said += [each for each in sentence.part(noun.index - 2, noun.index).of(Kind.NUMBER) if each.value == len(items)]
    for (owner, port), item in zip(places, items, strict=True):
        _state(
            sentence,
            Item(item.value, [*item.tokens, *said, *([owner] if owner in sentence else [])]),
            owner.value,
            port,
        )
    if purpose := sentence.clause_of(last).part(last.index).find(*STANDING_FOR):
        rest = sentence.clause_of(last).part(purpose[0].index)
        sentence.use(rest.tokens if all(each.kind is Kind.WORD for each in rest.tokens) else [])


def _state(sentence: Sentence, item: Item, device: str, port: str) -> None:
    family = "" if item.value.version == 4 else "ipv6_"
    key = f"subnet.{family}prefix" if hasattr(item.value, "num_addresses") else f"interface.{family}address"
    sentence.state(key, item.value, item.tokens, device=device, port=port)


def _read_pattern(sentence: Sentence) -> None:
    """As in "each router has Loopback0 n.n.n.n/32" and "LANs are 192.168.X.0/24, where X is the router's number"."""
    for token in sentence.of(Kind.WORD) if not sentence.has("vlan") else ():
        if not PATTERN.fullmatch(token.text):
            continue
        before = sentence.part(token.index - 8, token.index).tokens
        nouns = [each for each in before if each.word.startswith(("loopback", "lo0", "lo1", "lan"))]
        numbers = {name: re.search(r"\d+$", name) for name in _routers(sentence.passage)}
        if not nouns or not numbers or not all(numbers.values()):
            continue
        tokens = [*sentence.between(nouns[-1], token).tokens, *_explanation(sentence, token)]
        for name, number in numbers.items():
            value = _filled_in(token.text, number[0] if number else "")
            sentence.passage.devices.setdefault(name, DeviceKind.ROUTER)
            if value and not nouns[-1].word.startswith("lan"):
                port = nouns[-1].value[0] if nouns[-1].kind is Kind.PORT else "Loopback0"
                _state(sentence, Item(value, tokens), name, port)
            elif value and hasattr(value, "num_addresses"):
                sentence.state("subnet.prefix", value, tokens, lan=name)


def _filled_in(pattern: str, number: str) -> Any:
    try:
        interface = ip_interface(re.sub("[nxrNXR#]", number, pattern))
    except ValueError:
        return None
    is_prefix = interface.ip == interface.network[0] and interface.network.num_addresses > 2
    return interface.network if is_prefix else interface


def _explanation(sentence: Sentence, pattern: Token) -> list[Token]:
    """The words of "where n is its number"."""
    letter = sentence.next_past(pattern, EXPLAINING)
    if letter is None or len(letter.word) != 1 or letter.word not in pattern.word:
        return []
    return sentence.clause_of(letter).part(letter.index).tokens

"""Spells out addresses and prefixes: "10.1.1.11, .12 and .13 /24", "10.1.1.11-13", "10.4.0.1 up to 10.4.3.1"."""

import re
from dataclasses import dataclass
from ipaddress import ip_address, ip_interface
from typing import Any

from vector_app.network.blueprint.reading import Kind, Sentence, Token
from vector_app.network.blueprint.reading.stretch import JOINTS

RANGE_WORDS = frozenset(["-", "to", "up", "through", "thru", "."])
IN_ORDER = ("in that order", "in this order", "in order", "in the same order", "in turn")
LONGEST_RANGE = 16


@dataclass
class Item:
    value: Any
    tokens: list[Token]


def listed_from(sentence: Sentence, first: Token) -> list[Item]:
    """The addresses, or the prefixes, of one IP version that start at that token."""
    items = [Item(first.value, [first])]
    last = first
    while following := sentence.next_past(last, JOINTS | RANGE_WORDS):
        gap = sentence.part(last.index + 1, following.index).tokens
        is_range = bool(gap) and all(token.word in RANGE_WORDS for token in gap)
        value = _value_after(items[-1].value, following, first.kind, is_range=is_range)
        if value is None or following.used or (gap and not is_range and gap[-1].word not in JOINTS):
            break
        if is_range:
            between = _between(items[-1].value, value)
            if between is None or (not between and gap[0].word in ("to", "-") and following.kind is first.kind):
                break
            items += [Item(each, [last, *gap, following]) for each in between]
        items.append(Item(value, [*gap, following] if is_range else [following]))
        last = following
    return _with_one_mask(sentence, items, last)


def in_order(sentence: Sentence) -> list[Token]:
    return sentence.find(*IN_ORDER)


def ending_in(base: Any, number: int) -> Any:
    """An address like `base` whose last octet, or last group, is that number."""
    size = 1 << (8 if base.version == 4 else 16)
    if number >= size:
        return None
    return _like(base, _number(base) - _number(base) % size + number)


def _number(value: Any) -> int:
    return int(getattr(value, "network_address", value))


def _like(model: Any, number: int) -> Any:
    address = type(ip_address(str(model).partition("/")[0]))(number)
    length = str(model).partition("/")[2]
    if not length:
        return address
    interface = ip_interface(f"{address}/{length}")
    return (
        interface.network if hasattr(model, "network_address") and interface.ip == interface.network[0] else interface
    )


def _value_after(previous: Any, token: Token, kind: Kind, *, is_range: bool) -> Any:
    if token.kind is kind:
        return token.value if token.value.version == previous.version else None
    is_short = token.kind is Kind.OCTET or (token.kind is Kind.NUMBER and is_range)
    return ending_in(previous, token.value) if is_short and kind is Kind.ADDRESS else None


def _between(low: Any, high: Any) -> list[Any] | None:
    """Counting in the one octet that differs, or in whole subnets."""
    distance = _number(high) - _number(low)
    steps = [low.num_addresses] if hasattr(low, "num_addresses") else []
    for step in (*steps, 1, 1 << 8, 1 << 16, 1 << 64):
        if distance % step == 0 and 0 < distance // step < LONGEST_RANGE:
            return [_like(low, each) for each in range(_number(low) + step, _number(high), step)]
    return None


def _with_one_mask(sentence: Sentence, items: list[Item], last: Token) -> list[Item]:
    """A mask at the end is for all, and so is one that the sentence calls the same."""
    plain = ("with", "a", "the", "(", ",", "all", "both", "each", "mask", "subnet", "and", "of", "prefix", "length")
    mask = sentence.next_past(last, plain)
    length, said = str(items[-1].value).partition("/")[2], []
    if not length and mask and mask.kind is Kind.MASK and not mask.used and mask.value <= items[0].value.max_prefixlen:
        length = str(mask.value)
        said = [
            *sentence.part(last.index + 1, mask.index + 1).tokens,
            *sentence.part(mask.index, mask.index + 2).find("mask"),
        ]
    elif not length and (said := sentence.part(last.index, last.index + 6).find("same mask", "same subnet mask")):
        masks = re.findall(
            r"/(\d+)", " ".join(str(each.value) for each in sentence.part(0, last.index).of(Kind.ADDRESS, used=True))
        )
        length = masks[-1] if masks and int(masks[-1]) <= items[0].value.max_prefixlen else ""
    for item in items if length else ():
        if "/" not in str(item.value):
            item.value, item.tokens = ip_interface(f"{item.value}/{length}"), [*item.tokens, *said]
    return items

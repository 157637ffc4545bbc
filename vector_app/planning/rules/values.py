"""Which tokens could be the value of a setting, going by its type."""

import re
from dataclasses import dataclass
from functools import cache
from ipaddress import IPv4Address, IPv4Interface, IPv4Network, IPv6Address, IPv6Interface, IPv6Network
from typing import Annotated, Any, Literal, get_args, get_origin

from pydantic import ValidationError

from vector_app.network.blueprint.reading import Kind, Sentence, Token
from vector_app.network.blueprint.settings import SETTINGS, Setting
from vector_app.network.lab import ports
from vector_app.planning.rules.vocabulary import words

SECONDS = {"seconds": 1, "minutes": 60, "hours": 3600}
ADDRESSES = (IPv4Address, IPv6Address, IPv4Interface, IPv6Interface, IPv4Network, IPv6Network)
SECRET = re.compile("password|secret|key")
NAMED = re.compile("password|secret|key|name|user|domain|banner|description|text")


@dataclass(frozen=True)
class ValueType:
    leaves: frozenset[Any]
    is_list: bool
    is_port: bool
    takes_spaces: bool


@cache
def value_type(key: str) -> ValueType:
    setting = SETTINGS[key]
    annotation = setting.model.model_fields[setting.name].rebuild_annotation()
    parts = _parts(get_args(annotation)[0] if setting.words.many else annotation)
    is_port = any(getattr(part, "func", None) is ports.canonical for part in parts)
    leaves = frozenset(part for part in parts if isinstance(part, type))
    return ValueType(leaves, list in leaves, is_port, str in leaves and is_valid(setting, "two words"))


def _parts(annotation: Any) -> list[Any]:
    origin = get_origin(annotation)
    if origin is None:
        return [annotation]
    if origin is Literal:
        return [type(each) for each in get_args(annotation) if isinstance(each, int)]
    inner = [part for each in get_args(annotation) for part in _parts(each)]
    return inner if origin is Annotated else [origin, *inner]


def is_valid(setting: Setting, value: object) -> bool:
    try:
        setting.adapter.validate_python(value)
    except ValidationError:
        return False
    return True


def value_of(setting: Setting, sentence: Sentence, token: Token) -> tuple[Any, list[Token]] | None:
    """What the token would give the setting, and all the tokens that say it."""
    wanted = value_type(setting.key)
    leaves, unit = wanted.leaves, setting.words.unit
    is_number = int in leaves or float in leaves
    if token.kind is Kind.DURATION and is_number and unit:
        amount = token.value / SECONDS[unit]
        return (int(amount) if amount.is_integer() else amount), [token]
    if token.kind is Kind.NUMBER and is_number and not _counts_something(sentence, token):
        unit_word = sentence.after(token)
        is_gigabit = (
            unit_word and unit_word.word in ("gbps", "gb", "gig", "g", "gigabit") and "bandwidth" in setting.name
        )
        return (token.value * 1000, [token, unit_word]) if is_gigabit and unit_word else (token.value, [token])
    if token.kind is Kind.VLAN and is_number and re.search("vlan|allowed", setting.name):
        return token.value, [token]
    if token.kind is Kind.OCTET and is_number and re.search("number|octet|first|last|start|end", setting.name):
        return token.value, [token]
    if token.kind is Kind.MASK and is_number and re.search("length|mask|prefix", setting.name):
        return token.value, [token]
    if token.kind in (Kind.ADDRESS, Kind.PREFIX):
        for value in (token.value, token.ip):
            if type(value) in leaves:
                return value, [token]
        return None
    if token.kind is Kind.PORT:
        if wanted.is_port:
            return token.value[0], [token]
        return None
    return _text_of(setting, sentence, token) if str in leaves and not wanted.is_port else None


def _counts_something(sentence: Sentence, number: Token) -> bool:
    return sentence.word_after(number) in ("points", "marks", "faults", "students", "routers", "switches")


def _text_of(setting: Setting, sentence: Sentence, token: Token) -> tuple[str, list[Token]] | None:
    if token.kind is Kind.QUOTED:
        return token.value, [token]
    if value_type(setting.key).takes_spaces:
        return _free_text(sentence, token)
    if token.kind is Kind.DEVICE:
        is_device_wanted = not NAMED.search(setting.key) or "host" in setting.name
        return (token.value, [token]) if is_device_wanted else None
    whole = sentence.literal_of(token)
    if token.kind is Kind.MARK or token is not whole[0] or any(each.used and each.kind is Kind.WORD for each in whole):
        return None
    literal = token.literal
    is_secret = bool(SECRET.search(setting.name))
    if token.kind is Kind.NUMBER and len(whole) == 1:
        return (literal, whole) if is_secret and len(literal) >= 4 and "bit" not in sentence.word_after(token) else None
    if token.kind in (Kind.DURATION, Kind.MASK, Kind.OCTET):
        return None
    is_named = sentence.word_before(token) in ("named", "called")
    parts = literal.lower().split("-")
    is_ordinary = all(
        part in words("filler") | words("terms") | words("never_names") | words("verbs") or part.isdigit()
        for part in parts
    )
    is_marked = literal.isupper() and (
        len(parts) > 1 or literal.lower() in words("also_names") | {"lan", "users", "students"}
    )
    if is_ordinary and not (is_named or is_marked or literal.lower() in words("usual_values")):
        return None
    if literal.isalpha() and literal.islower() and not is_named:
        following = sentence.after(whole[-1])
        goes_on = following and following.kind is Kind.WORD and following.word not in words("filler") | words("terms")
        if goes_on or literal.endswith(("ed", "ing", "ly")) or literal in words("asking"):
            return None
    return literal, whole


def _free_text(sentence: Sentence, token: Token) -> tuple[str, list[Token]] | None:
    """A banner or a description with no quotes: after "saying" or a colon, or between marks as IOS has it."""
    text = sentence.passage.text
    lead = sentence.word_before(token)
    delimited = re.compile(r"([#$%^])([^\n]{1,200}?)\1").match(text, token.start) or re.compile(
        r"(#) ?([^\n]{1,200}?)\1"
    ).search(text, token.start - 2, token.start + 200)
    if delimited and delimited.start() <= token.start:
        return delimited[2].strip(), [each for each in sentence.tokens if token.start <= each.start < delimited.end()]
    is_introduced = lead in ("saying", "says", "say", "reading", "reads", "read", ":", "text")
    if (
        not token.text[0].isupper()
        or token.kind is not Kind.WORD
        or not (is_introduced or token.text.istitle() or token.word not in words("terms") | words("filler"))
    ):
        return None
    tokens = []
    for each in sentence.tokens[token.index :]:
        if each.word in (",", ";", "(", ")") or (each.used and each.kind is Kind.WORD):
            break
        tokens.append(each)
    return (sentence.quote(tokens), tokens) if len(tokens) > 1 or (tokens and is_introduced) else None

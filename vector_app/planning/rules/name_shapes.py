"""What a word says by itself of being a device, or the name of one."""

import re
from functools import cache

from vector_app.network.blueprint.reading import Kind, Passage, Token
from vector_app.network.lab.topology import DeviceKind
from vector_app.planning.rules.vocabulary import words
from vector_app.planning.wording import load_data

NAME = re.compile(r"[A-Za-z][A-Za-z0-9_-]{0,31}")


@cache
def nouns() -> dict[str, str]:
    """The group that each noun stands for."""
    return {noun: group for group, listed in load_data("lexicon")["nouns"].items() for noun in listed.split()}


def usual_kind(name: str) -> DeviceKind | None:
    """The kind that a name such as R1, SW-A or HQ-RTR shows."""
    lexicon = load_data("lexicon")
    for kind, pattern in lexicon["devices"].items():
        if re.fullmatch(pattern, name, re.IGNORECASE):
            return DeviceKind(kind)
    parts = re.split("[-_]", name)
    if len(parts) == 1 or not all(part[:1].isupper() or part.isdigit() for part in parts) or not NAME.fullmatch(name):
        return None
    if sum(usual_kind(part) is not None for part in parts) > 1 or not words("filler").isdisjoint(
        map(str.lower, parts[1:-1])
    ):
        return None
    for part in reversed(parts):
        for kind, pattern in lexicon["name_parts"].items():
            if re.fullmatch(pattern, part, re.IGNORECASE) and parts[-1].lower() not in ("id", "lan", "pool", "acl"):
                return DeviceKind(kind)
    return None


def all_named(passage: Passage, kind: DeviceKind, count: int) -> list[str]:
    """The names of the devices of a kind, if there are just so many. Where none is named they get the usual names."""
    named = [name for name, each in passage.devices.items() if each is kind and not name.startswith("ISP")]
    group, prefix = ("routers", "R") if kind is DeviceKind.ROUTER else ("switches", "SW")
    counts = [each.value for each in passage.stated("network.count") if each.scope.group == group]
    usual = [f"{prefix}{number}" for number in range(1, count + 1)]
    if len(named) == count and counts[-1:] in ([], [count]):
        return named
    if set(named) <= set(usual) and (counts[-1:] == [count] or (not counts and count == 1)):
        return usual
    return []


def stand_in(passage: Passage, name: str, kind: DeviceKind) -> Token:
    """A token for a device that is meant and not named there."""
    passage.devices.setdefault(name, kind)
    return Token(Kind.DEVICE, name, "", -1, -1, "", index=-1)


def could_be_name(token: Token) -> bool:
    """Whether it is no word of the request itself."""
    word = token.literal.lower()
    if token.kind not in (Kind.WORD, Kind.QUOTED) or not NAME.fullmatch(token.literal):
        return False
    if word in words("also_names"):
        return True
    ordinary = (words("filler"), words("terms"), words("never_names"), words("verbs"))
    parts = word.split("-") if not token.literal.isupper() else [word]
    is_misspelt = (
        token.word != word and token.word in words("terms") and token.literal.isalpha() and not token.text.isupper()
    )
    return not is_misspelt and not all(any(part in each for each in ordinary) for part in parts)

"""Tells whether a question in someone's own words is one that the running lab can answer.

Every word must be accounted for, so that "Which port blocks if SW1 fails?" is never marked as "Which port blocks?".
"""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from ipaddress import IPv4Interface, IPv6Interface, ip_interface
from pathlib import Path
from typing import Any

from vector_app.language.data_files import read_yaml
from vector_app.network.blueprint.elements import Device
from vector_app.network.lab import ports
from vector_app.network.lab.questions import Question
from vector_app.network.lab.readouts import Readout
from vector_app.network.topics.composer.evidence import Solved
from vector_app.network.topics.composer.wording import fill

Named = Device | IPv4Interface | IPv6Interface

_TOKEN = re.compile(rf"vlan ?\d+|[a-z]+ ?(?=\d+/){ports.NUMBER}|[0-9a-f]*[:.][0-9a-f:.]*[0-9a-f:](?:/\d+)?|[\w-]+")


@dataclass
class Prompt:
    """What a question names, and the rest of its words."""

    words: list[str] = field(default_factory=list)
    devices: list[Device] = field(default_factory=list)
    addresses: list[IPv4Interface | IPv6Interface] = field(default_factory=list)
    ports: list[str] = field(default_factory=list)
    vlans: list[int] = field(default_factory=list)
    target: Named | None = None
    """The device or address that follows "to" or "for"."""

    def names_at_most(self, *, devices: int = 0, addresses: int = 0, ports: int = 0, vlans: int = 0) -> bool:
        has_few = len(self.devices) <= devices and len(self.addresses) <= addresses
        return has_few and len(self.ports) <= ports and len(self.vlans) <= vlans


@dataclass(frozen=True)
class Known:
    """How the answer is known, and what the learner must be told for it to be the only right one."""

    source: Readout | str
    notes: list[str] = field(default_factory=list)
    also: list[str] = field(default_factory=list)


Answerer = Callable[[Any, Prompt, Solved], Known | None]
ANSWERERS: dict[str, Answerer] = {}


def answers(*types: str) -> Callable[[Answerer], Answerer]:
    """For types of readout. The function gives None unless the lab is sure to have one answer."""

    def register(answerer: Answerer) -> Answerer:
        ANSWERERS.update(dict.fromkeys(types, answerer))
        return answerer

    return register


def note(key: str, **values: object) -> str:
    return fill(_data()["notes"][key], **values)


def answerable(text: str, solved: Solved) -> Question | None:
    prompt = _read(text, solved)
    for kind, pattern in _data()["asks"].items():
        if prompt and re.fullmatch(pattern, " ".join(prompt.words), re.VERBOSE):
            known = ANSWERERS[kind](kind, prompt, solved)
            if known:
                source = {"answer" if isinstance(known.source, str) else "read": known.source}
                return Question(id="q", prompt=" ".join([text, *known.notes]), kind="value", also=known.also, **source)
    return None


def _read(text: str, solved: Solved) -> Prompt | None:
    data = _data()
    text = re.sub(data["asides"], " ", re.sub(r"['’]s\b", "", text.lower()))
    opening = re.match(data["openings"], text.strip())
    if not opening:
        return None
    prompt, is_target = Prompt(), False
    for token in _TOKEN.findall(text.strip()[opening.end() :]):
        named = solved.network.device(token) or _address(token)
        if named:
            prompt.target = named if is_target and not prompt.target else prompt.target
            if isinstance(named, Device):
                prompt.devices.append(named)
            else:
                prompt.addresses.append(named)
        elif re.fullmatch(r"vlan ?\d{1,4}", token):
            prompt.vlans.append(int(token[4:]))
        elif "/" in token and _port(token):
            prompt.ports.append(ports.canonical(token))
        elif token not in data["filler"]:
            prompt.words.append(token)
        if named or token in data["towards"] or token == "from":
            is_target = token in data["towards"]
    # "What is the root bridge?" may want a definition.
    return None if opening[0].endswith("what is") and prompt.names_at_most() else prompt


def _address(token: str) -> IPv4Interface | IPv6Interface | None:
    with suppress(ValueError):
        return ip_interface(token)
    return None


def _port(token: str) -> str | None:
    with suppress(ValueError):
        return ports.canonical(token)
    return None


@cache
def _data() -> Any:
    return read_yaml(Path(__file__).with_name("prompts.yaml"))

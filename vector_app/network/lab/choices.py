"""Addresses that the learner chooses. A lab holds those of its solution, which stand for the learner's own."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from ipaddress import IPv4Interface, IPv4Network
from typing import Any, NamedTuple

from pydantic import GetJsonSchemaHandler, model_serializer, model_validator
from pydantic.json_schema import JsonSchemaValue

from vector_app.network.lab import ports
from vector_app.network.lab.record import Record
from vector_app.network.lab.topology import DeviceName

_REST = r"(?:\.[0-9]{1,3}){3}"
_WRITTEN = re.compile(
    rf"(?<![\w.])(?P<ip>[0-9]{{1,3}}{_REST})(?:/(?P<length>[0-9]+)| (?P<mask>(?:255|0){_REST}))?(?!\w|\.[0-9])"
)


class Choice(Record):
    """An interface whose address is left to the learner, with the solution's: `R1 Gi0/1 192.168.1.1/26`."""

    device: DeviceName
    interface: ports.PortName
    address: IPv4Interface

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        if len(value.split()) != 3:
            raise ValueError(f"{value!r} is not an interface with an address: write it as 'R1 Gi0/1 192.168.1.1/26'")
        return dict(zip(("device", "interface", "address"), value.split(), strict=True))

    @model_serializer
    def __str__(self) -> str:
        return f"{self.port} {self.address}"

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: Any, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
        return {"type": "string", "pattern": r"^\S+ +\S+ +\S+$", "examples": ["R1 Gi0/1 192.168.1.1/26"]}

    @property
    def port(self) -> str:
        return f"{self.device} {ports.short(self.interface)}"


class Mention(NamedTuple):
    """A text's use of a choice: its address, or its subnet."""

    choice: Choice
    is_subnet: bool

    def __str__(self) -> str:
        return f"the {'subnet' if self.is_subnet else 'address'} of {self.choice.port}"


def mentioned(text: str, choices: Sequence[Choice]) -> list[Choice]:
    """A subnet is the first choice's that lies in it."""
    mentions = [_mention(found, choices) for found in _WRITTEN.finditer(text)]
    used = {mention.choice for mention in mentions if mention}
    return [choice for choice in choices if choice in used]


def in_words(text: str, choices: Sequence[Choice], form: str = "{}") -> str:
    """192.168.1.0/26 becomes "the subnet of R1 Gi0/1"."""
    return _replaced(text, choices, lambda mention, _: form.format(mention))


def renumbered(text: str, chosen: Mapping[Choice, IPv4Interface]) -> str:
    """With the learner's addresses, each written as the solution's was: with a length, a mask or a wildcard."""

    def theirs(mention: Mention, found: re.Match[str]) -> str:
        old, new = mention.choice.address, chosen[mention.choice]
        ip = new.network.network_address if mention.is_subnet else new.ip
        endings = {
            f"/{old.network.prefixlen}": f"/{new.network.prefixlen}",
            f" {old.netmask}": f" {new.netmask}",
            f" {old.hostmask}": f" {new.hostmask}",
        }
        ending = found[0].removeprefix(found["ip"])
        return f"{ip}{endings.get(ending, ending)}"

    return _replaced(text, list(chosen), theirs)


def _replaced(text: str, choices: Sequence[Choice], change: Callable[[Mention, re.Match[str]], str]) -> str:
    def changed(found: re.Match[str]) -> str:
        mention = _mention(found, choices)
        return change(mention, found) if mention else found[0]

    return _WRITTEN.sub(changed, text) if choices else text


def _mention(found: re.Match[str], choices: Sequence[Choice]) -> Mention | None:
    for choice in choices:
        if found["ip"] == str(choice.address.ip):
            return Mention(choice, is_subnet=False)
    with suppress(ValueError):
        subnet = IPv4Network(f"{found['ip']}/{found['length'] or found['mask'] or 32}")
        for choice in choices:
            if choice.address.network == subnet:
                return Mention(choice, is_subnet=True)
    return None

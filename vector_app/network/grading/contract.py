"""A task's text is its contract: what it states is checked, and what is checked was stated.

This compares values, with nothing running. Methods are held to the text by trying wrong answers.
"""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from ipaddress import IPv4Network, IPv6Network, ip_address, ip_network

from vector_app.language.numbers import SMALL
from vector_app.network.ios.design import Design
from vector_app.network.ios.offline import AddressRow
from vector_app.network.lab import ports
from vector_app.network.lab.checks import Check
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.mentions import Ip, addresses_in, interfaces_in, names
from vector_app.network.lab.tasks import Step, Task

Prefix = IPv4Network | IPv6Network

_CODE = re.compile(r"`([^`]+)`")
_NUMBER = re.compile(r"(?<![\w./:])[0-9]+(?![\w/:]|\.[0-9])")
_ENUM = re.compile(r'"enum": (\[.*?\])')
_WORD = re.compile(r"[a-z]+")


class Text:
    """Says whether it has a value, however that is spelt: `Gi0/1` in full, /24 as a mask or wildcard, 3 as "three"."""

    def __init__(self, text: str) -> None:
        self.addresses: list[Ip] = []
        self.prefixes: list[Prefix] = []
        spellings = [text]
        for ip, length in addresses_in(text):
            self.addresses.append(ip)
            spellings.append(str(ip))
            with suppress(ValueError):
                if length is not None:
                    prefix = ip_network((ip, length), strict=False)
                    self.prefixes.append(prefix)
                    spellings.append(f"{ip}/{length} {prefix} {prefix.netmask} {prefix.hostmask}")
        for word in _WORD.findall(text.lower()):
            if word in SMALL:
                spellings.append(str(SMALL[word]))
        self._text = "\n".join(spellings).lower()

    def __contains__(self, value: object) -> bool:
        return names(self._text, str(value).lower())

    def implies(self, value: str) -> bool:
        """It may have to be worked out: an address in a subnet that is given, or a summary of some."""
        if value in self:
            return True
        try:
            prefix = ip_network(value, strict=False)
        except ValueError:
            return False
        if prefix.is_link_local and prefix.version == 6:
            return _as_typed(value) in self
        for given in self.prefixes:
            if given.version == prefix.version and given.prefixlen and given.overlaps(prefix):
                return True
        return not prefix.prefixlen


def told(lab: Lab, task: Task | None = None) -> Text:
    """What a learner at any level is told by the time of a task, or in the whole guide. Hints do not count."""
    tasks = lab.tasks if task is None or task.fault else lab.tasks[: lab.tasks.index(task) + 1]
    prose = [lab.scenario, *lab.preconfigured]
    for each in tasks:
        prose += [each.title, each.goal]
    return Text("\n".join([*prose, *_table(lab)]))


def untold(lab: Lab) -> Iterator[str]:
    """Each value that a learner must have in a config to pass a check, and was never told."""
    for task in lab.tasks:
        yield from _untold(f"task {task.id}", task.checks, _typed(task.steps), told(lab, task))
    if any(task.fault for task in lab.tasks):
        # Someone who repairs a feature may build it again from the guide.
        configs = Text("\n".join(line for lines in lab.configs.values() for line in lines))
        yield from _untold("the baseline", lab.baseline, configs, told(lab))


def unbound(lab: Lab) -> Iterator[str]:
    """Each value that a goal states and its solution types, and that none of the task's checks is about."""
    for task in lab.tasks:
        if task.fault:
            continue
        typed, checked = _typed(task.steps), _checked(lab, task.checks)
        for value in dict.fromkeys(values_in(task.goal)):
            if _as_typed(value) in typed and value not in checked:
                yield f"task {task.id} states {value}, and no check of it has that"


def values_in(text: str) -> Iterator[str]:
    """The addresses, interfaces and numbers that a text names, and the single words that it sets as code."""
    for ip, length in addresses_in(text):
        yield str(ip) if length is None else f"{ip}/{length}"
    for interface in interfaces_in(text):
        text = text.replace(interface.text, " ")
        yield interface.name
    yield from _NUMBER.findall(text)
    for span in _CODE.findall(text):
        if span.strip() and " " not in span and not any(addresses_in(span)):
            yield span


def values_of(check: Check) -> Iterator[str]:
    yield from _leaves(check.model_dump(mode="json", exclude_defaults=True, exclude={"type", "cut", *check.background}))


def _leaves(value: object) -> Iterator[str]:
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        for each in value:
            yield from _leaves(each)
    elif value not in ("", None) and not isinstance(value, bool):
        yield f"{value:g}" if isinstance(value, float) else str(value)


def _untold(place: str, checks: Iterable[Check], typed: Text, given: Text) -> Iterator[str]:
    for check in checks:
        known = {*check.devices(), *_keywords(type(check))}
        for value in values_of(check):
            words = list(values_in(value)) if " " in value else [value]
            for word in words:
                if _as_typed(word) in typed and word not in known and not given.implies(word):
                    yield f"{place} checks for {word} ({check}), and the learner is not told it"


@cache
def _keywords(kind: type[Check]) -> set[str]:
    """The fixed choices of a kind of check, such as `restrict`. A text may describe one in other words."""
    found: set[str] = set()
    for choices in _ENUM.findall(json.dumps(kind.model_json_schema())):
        found.update(json.loads(choices))
    return found


def _typed(steps: Iterable[Step]) -> Text:
    return Text("\n".join(line for step in steps for line in step.commands))


def _checked(lab: Lab, checks: Iterable[Check]) -> Text:
    """What the checks name, and the parts of the network that they are about."""
    design, values = Design.of(lab), []
    for check in checks:
        own = [str(check), *values_of(check)]
        values += own
        named = Text("\n".join(own))
        for row in design.addresses:
            if row.address and _is_about(check, named, row, lab):
                values.append(f"{row.interface} {row.address}")
        if check.type.startswith("bgp"):
            values += [str(design.as_numbers.get(device, "")) for device in check.devices()]
    return Text("\n".join(values))


def _is_about(check: Check, named: Text, row: AddressRow, lab: Lab) -> bool:
    """A check is about an address that it names, a host's own, and those of its routers on a subnet that it names."""
    assert row.address
    if row.address.ip in named:
        return True
    if row.device not in check.devices():
        return False
    if not lab.topology.device(row.device).runs_ios or (row.device == check.device and row.interface in named):
        return True
    if any(ip in row.address.network for ip in named.addresses):
        return True
    for other in Design.of(lab).addresses:
        is_neighbor = other.device != row.device and other.device in check.devices()
        if is_neighbor and other.address and other.address.network == row.address.network:
            return True
    return False


def _table(lab: Lab) -> Iterator[str]:
    design = Design.of(lab)
    yield from map(str, lab.topology.links)
    for row in design.addresses:
        yield f"{row.interface} {row.address or ''} {row.gateway or ''} {row.vlan or ''}"
    for role in design.roles.values():
        yield f"{role.vlans} {role.channel} {ports.number(role.channel)} {role.shared_gateways}"
        for protocols in role.routing.values():
            yield from protocols
    yield from map(str, design.as_numbers.values())


def _as_typed(value: str) -> str:
    """A command gives an IPv4 prefix's length as a mask of its own."""
    try:
        return str(ip_address(value.partition("/")[0]))
    except ValueError:
        return value

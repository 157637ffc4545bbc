"""Gathers what the tables of one message state, and works out what kind each device is."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.requirements import Requirement, State
from vector_app.network.blueprint.statements import BadStatement, Statement, state
from vector_app.network.lab import ports
from vector_app.network.lab.topology import DeviceKind
from vector_app.planning.rules.tables.grid import plain_words, words
from vector_app.planning.rules.tables.values import NIC, SVI, name_words

Span = tuple[int, int]


@dataclass(frozen=True)
class Tables:
    statements: list[Statement]
    remarks: list[Requirement]
    spans: list[Span]
    """The characters that were taken, titles and headers too."""


@dataclass
class Entry:
    """A statement whose quote may yet grow, and whose device's kind may not be known yet."""

    key: str
    value: Any
    where: dict[str, Any]
    start: int
    end: int


@dataclass
class Sightings:
    """What the tables show of one device."""

    name: str
    span: Span
    said_kind: DeviceKind | None = None
    interfaces: set[str] = field(default_factory=set)
    addressed: set[str] = field(default_factory=set)
    has_gateway: bool = False
    has_access_ports: bool = False


def kind_in(said: list[str]) -> DeviceKind | None:
    """The last word that names a kind decides, as in `Server-SW`. A lone letter counts only at the start."""
    telling = [word for place, word in enumerate(said) if len(word) > 1 or not place]
    kinds = [DeviceKind(kind) for word in telling for kind, known in words("kinds").items() if word in known]
    return kinds[-1] if kinds else None


class Handout:
    def __init__(self, text: str, so_far: Blueprint) -> None:
        self.text, self.so_far = text, so_far
        self.entries: list[Entry] = []
        self.remarks: list[Requirement] = []
        self.spans: list[Span] = []
        self.devices: dict[str, Sightings] = {}
        self._cables: dict[tuple[str, str], list[Entry]] = {}
        self._stated: set[str] = set()
        self._earlier = {
            str(each.scope.device).lower(): each
            for each in (*so_far.chosen, *so_far.stated)
            if each.key == "device.kind"
        }

    @cached_property
    def said(self) -> set[str]:
        return set(plain_words(self.text))

    def device(self, name: str, span: Span) -> Sightings:
        """In the spelling that it first had."""
        earlier = self._earlier.get(name.lower())
        return self.devices.setdefault(name.lower(), Sightings(str(earlier.scope.device) if earlier else name, span))

    def state(self, key: str, value: Any, span: Span, **where: Any) -> None:
        """What an earlier row has said is not said again."""
        where = {part: given for part, given in where.items() if given is not None}
        if (mark := repr((key, value, sorted(where.items())))) not in self._stated:
            self._stated.add(mark)
            self.entries.append(Entry(key, value, where, *span))

    def cable(self, a: str, a_port: str | None, b: str, b_port: str | None, span: Span) -> None:
        """A table may list a cable from each of its ends, and each row may give only its own port."""
        for earlier in self._cables.get((b, a), [])[:8]:
            known = earlier.value
            if all(
                None in pair or pair[0] == pair[1] for pair in ((known["b_port"], a_port), (known["a_port"], b_port))
            ):
                known.update(a_port=known["a_port"] or b_port, b_port=known["b_port"] or a_port)
                self._cables[b, a].remove(earlier)
                return
        count = len(self.entries)
        self.state("network.cable", {"a": a, "a_port": a_port, "b": b, "b_port": b_port}, span)
        self._cables.setdefault((a, b), []).extend(self.entries[count:])

    def remark(self, outcome: State, span: Span, detail: str) -> None:
        self.remarks.append(Requirement(quote=self.text[span[0] : span[1]].strip(), state=outcome, detail=detail))

    def only_switch(self, span: Span) -> Sightings | None:
        """For a table of ports that does not say whose they are."""
        named = re.findall(r"\b[Ss]witch,? (?:named |called )?([A-Z]+[\w-]*[A-Z0-9])\b|\b(SW?\d)\b", self.text)
        names = {first or second for first, second in named} or {"SW1"}
        if len(names) > 1:
            return None
        switch = self.device(names.pop(), span)
        switch.said_kind = DeviceKind.SWITCH
        return switch

    def kind_of(self, name: str) -> DeviceKind:
        seen = self.devices[name.lower()]
        by_name = kind_in(name_words(seen.name))
        has_svi = any(each == SVI or ports.family(each) == "Vlan" for each in seen.interfaces)
        routed = [each for each in seen.addressed if each not in (NIC, SVI, "") and ports.family(each) != "Vlan"]
        if seen.said_kind and not (seen.said_kind is DeviceKind.HOST and len(routed) > 1):
            return seen.said_kind
        if NIC in seen.interfaces:
            return DeviceKind.HOST
        if (has_svi and by_name is not DeviceKind.ROUTER) or seen.has_access_ports:
            return DeviceKind.SWITCH
        if earlier := self._earlier.get(name.lower()):
            return DeviceKind(earlier.typed)
        if by_name and not (by_name is DeviceKind.HOST and len(routed) > 1):
            return by_name
        if not routed and any(re.fullmatch(r"FastEthernet0/([2-9]|\d\d)", each) for each in seen.interfaces):
            return DeviceKind.SWITCH
        if seen.has_gateway and len(routed) < 2 and not set(name_words(seen.name)) & set(words("likely_switch")):
            return DeviceKind.HOST
        is_about_switches = "router" not in self.said and not self.said.isdisjoint(words("of_switches"))
        if not routed and (is_about_switches or name_words(seen.name)[0] in words("likely_switch")):
            return DeviceKind.SWITCH
        return DeviceKind.ROUTER

    def finish(self) -> Tables:
        kinds = {seen.name: self.kind_of(seen.name) for seen in self.devices.values()}
        entries = [
            Entry("device.kind", kinds[each.name], {"device": each.name}, *each.span) for each in self.devices.values()
        ]
        statements = []
        for entry in (*entries, *self.entries):
            _fit_to_kinds(entry, kinds)
            try:
                quote = self.text[entry.start : entry.end].strip()
                statements.append(state(entry.key, entry.value, quote, **entry.where))
            except BadStatement as refusal:
                self.remark(State.NOT_KEPT, (entry.start, entry.end), str(refusal))
        return Tables(statements, self.remarks, self.spans)


def _fit_to_kinds(entry: Entry, kinds: dict[str, DeviceKind]) -> None:
    """A host has one port, whatever a table calls it. A switch's address with no interface is on its VLAN's SVI."""
    where, kind = entry.where, kinds.get(entry.where.get("device", ""))
    if entry.key == "network.cable":
        for end in "ab":
            if kinds[entry.value[end]] is DeviceKind.HOST or entry.value[f"{end}_port"] == NIC:
                entry.value[f"{end}_port"] = None
    if kind is DeviceKind.HOST or where.get("port") in (NIC, SVI):
        where.pop("port", None)
    if entry.key in ("interface.address", "interface.ipv6_address"):
        if kind is DeviceKind.SWITCH and "port" not in where and "vlan" in where:
            where["port"] = f"Vlan{where['vlan']}"
        if kind is not DeviceKind.ROUTER:
            where.pop("vlan", None)
    if entry.key == "interface.vlan" and kind not in (None, DeviceKind.HOST):
        is_access_port = kind is DeviceKind.SWITCH and "port" in where and ports.is_physical(where["port"])
        if not is_access_port:
            entry.key, entry.value, entry.where = "vlan.exists", True, {"vlan": entry.value}

"""One nftables table of a device, replaced whole, and the rules that access lists come to.

Rules are written from addresses and numbers. Chains and counters are numbered, so no name that a user typed gets here.
"""

import json
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from ipaddress import IPv4Address
from typing import Any

from vector_app.network.emulator import machine
from vector_app.network.emulator.names import TWIN, linux_name
from vector_app.network.emulator.sandbox import Namespace
from vector_app.network.ios.config.acl import ANY, PROTOCOLS, AccessList, Entry, Ports

LONGEST_NAME = 15
COMPARISONS = {"eq": "==", "neq": "!=", "gt": ">", "lt": "<"}


@dataclass
class Ruleset:
    blocks: list[str] = field(default_factory=list)
    counters: dict[Hashable, str] = field(default_factory=dict)
    slots: dict[str, IPv4Address] = field(default_factory=dict)

    def chain(self, rules: Iterable[str]) -> str:
        """Add a chain, and give its name."""
        body = "".join(f"  {rule}\n" for rule in rules)
        name = f"chain{len(self.blocks)}"
        self.blocks.append(f"chain {name} {{\n{body}}}")
        return name

    def hook(self, kind: str, hook: str, priority: int, rules: Iterable[str]) -> None:
        if rules := list(rules):
            self.chain([f"type {kind} hook {hook} priority {priority};", *rules])

    def count(self, key: Hashable) -> str:
        """The statement that counts a packet under `key`."""
        return f'counter name "{self.counters.setdefault(key, f"counter{len(self.counters)}")}"'

    def claim(self, address: IPv4Address) -> str:
        """The statement that holds for the first source to reach it, and from then on for that source alone."""
        name = f"slot{int(address)}"
        self.slots[name] = address
        return f"add @{name} {{ ip saddr }}"

    def entries(self, access_list: AccessList, *, permit: str, deny: str) -> str:
        """Add a chain that gives one of two verdicts, and give its name."""
        rules = [
            " ".join([*_tests(entry), self.count((access_list.name, entry)), permit if entry.permits else deny])
            for _, entry in access_list.in_order()
        ]
        return self.chain([*rules, deny])

    def __str__(self) -> str:
        counters = [f"counter {name} {{ }}" for name in self.counters.values()]
        slots = [f"set {name} {{ type ipv4_addr; flags dynamic; size 1; }}" for name in self.slots]
        return "\n".join([*counters, *slots, *self.blocks])


def through(side: str, interface: str) -> list[str]:
    """Tests for a packet's `iifname` or `oifname`. Traffic for a virtual gateway comes in on the interface's twin."""
    name = linux_name(interface)
    return [f'{side} "{each}"' for each in (name, f"{name}{TWIN}*") if len(each) <= LONGEST_NAME]


def _tests(entry: Entry) -> Iterator[str]:
    for part, addresses in (("saddr", entry.source), ("daddr", entry.destination)):
        if addresses != ANY:
            yield f"ip {part} & {addresses.mask} == {addresses.base}"
    if entry.protocol and entry.protocol != "ip":
        yield f"ip protocol {PROTOCOLS.get(entry.protocol) or int(entry.protocol)}"
    for part, ports in (("sport", entry.source_ports), ("dport", entry.destination_ports)):
        if ports:
            yield f"{entry.protocol} {part} {_ports(ports)}"
    yield from (f"icmp {part} {value}" for part, value in zip(("type", "code"), entry.message, strict=False))
    if entry.established:
        yield "tcp flags & (ack | rst) != 0"


def _ports(ports: Ports) -> str:
    first, last = ports.numbers[0], ports.numbers[-1]
    if first == last:
        return f"{COMPARISONS.get(ports.operator, '==')} {first}"
    if ports.operator == "range":
        return f"{first}-{last}"
    return f"{COMPARISONS[ports.operator]} {{ {', '.join(map(str, ports.numbers))} }}"


class Table:
    def __init__(self, namespace: Namespace, name: str, family: str = "ip") -> None:
        self._namespace, self._name = namespace, f"{family} {name}"
        self._loaded = Ruleset()
        self._counts: Counter[Hashable] = Counter()

    def load(self, ruleset: Ruleset, *, afresh: bool = False) -> bool:
        """Say whether anything changed. Counts carry over for as long as their keys do, and claims do not."""
        if ruleset == self._loaded and not (afresh and ruleset.blocks):
            return False
        machine.require("nft")
        self._counts = Counter({key: count for key, count in self.counts().items() if key in ruleset.counters})
        table = f"table {self._name}"
        self._namespace.run("nft", "-f", "-", stdin=f"{table}\ndelete {table}\n{table} {{\n{ruleset}\n}}\n")
        self._loaded = ruleset
        return True

    def reload(self) -> bool:
        return self.load(self._loaded, afresh=True)

    def counts(self) -> Counter[Hashable]:
        """The running totals themselves: deleting a key starts it again from zero."""
        if self._loaded.counters:
            packets = {each["name"]: each["packets"] for each in self._read("reset counters", "counter")}
            self._counts.update({key: packets[name] for key, name in self._loaded.counters.items()})
        return self._counts

    def claims(self) -> dict[IPv4Address, IPv4Address]:
        """For each address that has been claimed, the source that has it."""
        sets = self._read("list", "set") if self._loaded.slots else []
        return {self._loaded.slots[each["name"]]: IPv4Address(each["elem"][0]) for each in sets if "elem" in each}

    def _read(self, command: str, kind: str) -> list[dict[str, Any]]:
        listing = json.loads(self._namespace.run("nft", "--json", f"{command} table {self._name}"))
        return [item[kind] for item in listing["nftables"] if kind in item]

"""The front bridge's OpenFlow tables. A frame goes through them in order, and one that matches nothing is dropped."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum

from vector_app.network.ios.config.port_security import Violation

BPDU = "dl_dst=01:80:c2:00:00:00"
GROUP = "dl_dst=01:00:00:00:00:00/01:00:00:00:00:00"
SECURE = "NXM_NX_REG0[0]"
MOST_OFFENDERS = 16


class Table(IntEnum):
    ENTRY = 0
    ADDRESSES = 1
    LEARNING = 2
    VERDICT = 3
    VIOLATIONS = 4
    OFFENDERS = 5
    BPDU_GUARD = 6
    VLANS = 7


class Meter(IntEnum):
    BPDUS = 1
    GROUPS = 2
    UNICAST = 3


METERS = {Meter.BPDUS: 1000, Meter.GROUPS: 500, Meter.UNICAST: 2000}
"""Frames a second that a switch takes from other switches. Every loop passes through these, whatever is configured,
and a frame that circles faster than they allow is dropped, which ends it."""


@dataclass(frozen=True)
class Admission:
    """Port security on one port."""

    known: Sequence[str]
    elsewhere: Sequence[str]
    """Addresses that are secure on another port of the VLAN."""
    room: int
    violation: Violation


@dataclass(frozen=True)
class Flow:
    """As the bridge lists it."""

    table: int
    port: int
    source: str | None
    packets: int


def entry(port: int, *, metered: bool = False, bpduguard: bool = False, secure: bool = False) -> Iterator[str]:
    admit = f"resubmit(,{Table.ADDRESSES}),goto_table:{Table.LEARNING}" if secure else f"goto_table:{Table.VLANS}"
    ways = [
        (Meter.UNICAST, "", admit),
        (Meter.GROUPS, GROUP, admit),
        (Meter.BPDUS, BPDU, f"goto_table:{Table.BPDU_GUARD if bpduguard else Table.VLANS}"),
    ]
    for priority, (meter, match, actions) in enumerate(ways):
        yield _flow(Table.ENTRY, port, f"meter:{meter},{actions}" if metered else actions, match, priority)
    if bpduguard:
        yield _flow(Table.BPDU_GUARD, port, "drop")


def security(port: int, admission: Admission) -> Iterator[str]:
    """The bridge learns and refuses by itself, so the very first frame is judged rightly."""
    onward, refuse = f"goto_table:{Table.VLANS}", f"goto_table:{Table.VIOLATIONS}"
    source = f"cookie={port},in_port={port},NXM_OF_ETH_SRC[]"
    learn = f"learn(table={Table.ADDRESSES},limit={admission.room},result_dst={SECURE},{source},load:1->{SECURE})"
    yield from (_flow(Table.ADDRESSES, port, f"load:1->{SECURE}", f"dl_src={mac}") for mac in admission.known)
    yield _flow(Table.LEARNING, port, onward, "reg0=1", 2)
    yield from (_flow(Table.LEARNING, port, refuse, f"dl_src={mac}", 1) for mac in admission.elsewhere)
    yield _flow(Table.LEARNING, port, f"{learn},goto_table:{Table.VERDICT}" if admission.room else refuse)
    yield _flow(Table.VERDICT, port, onward, "reg0=1", 1)
    yield _flow(Table.VERDICT, port, refuse)
    if admission.violation is not Violation.PROTECT:
        note = f"learn(table={Table.OFFENDERS},limit={MOST_OFFENDERS},{source})"
        close = f",learn(table={Table.ENTRY},priority=9,in_port={port})" * (admission.violation is Violation.SHUTDOWN)
        yield _flow(Table.VIOLATIONS, port, note + close)


def crossing(cabled: Sequence[int], inner: int, tag: int | None, *, native: bool = False) -> Iterator[str]:
    """Carry one VLAN both ways, between a port or a channel's members and an inner port that has no tags."""
    out = f"bundle(eth_src,0,hrw,ofport,members:{','.join(map(str, cabled))})" if cabled[1:] else f"output:{cabled[0]}"
    for port in cabled:
        if tag:
            yield _flow(Table.VLANS, port, f"pop_vlan,output:{inner}", f"dl_vlan={tag}")
        if native or not tag:
            yield _flow(Table.VLANS, port, f"output:{inner}", "vlan_tci=0")
    push = f"push_vlan:0x8100,set_field:{0x1000 | tag}->vlan_vid," if tag and not native else ""
    yield _flow(Table.ENTRY, inner, push + out)


def _flow(table: Table, port: int, actions: str, match: str = "", priority: int = 0) -> str:
    return f"add table={table},priority={priority},in_port={port},{match} actions={actions}"


def listed(listing: str) -> list[Flow]:
    pattern = r"^table_id=(\d+),.*?n_packets=(\d+),.*?in_port=(\d+),(?:dl_src=([0-9a-f:]+))?"
    return [
        Flow(int(table), int(port), source or None, int(packets))
        for table, packets, port, source in re.findall(pattern, listing, re.MULTILINE)
    ]

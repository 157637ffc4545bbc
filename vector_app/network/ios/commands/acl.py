"""Numbered and named access lists, on interfaces and on vty lines."""

from typing import Any

from vector_app.network.ios.commands.not_emulated import not_emulated
from vector_app.network.ios.config.acl import (
    ICMP_MESSAGES,
    PORT_NAMES,
    PROTOCOLS,
    STEP,
    AccessGroups,
    AccessList,
    AccessLists,
    Addresses,
    Entry,
    Ports,
)
from vector_app.network.ios.config.login import Line
from vector_app.network.ios.console import Console
from vector_app.network.ios.errors import NotEmulated, Rejected
from vector_app.network.ios.grammar import Match, explain
from vector_app.network.ios.live.acl import LiveAccessLists
from vector_app.network.ios.modes import CONFIG, INTERFACE, LINE, PRIVILEGED, USER, Mode

STANDARD = Mode("standard access list configuration", "(config-std-nacl)#", CONFIG)
EXTENDED = Mode("extended access list configuration", "(config-ext-nacl)#", CONFIG)

MOST_PORTS = 10
LAST_SEQUENCE = 2**31 - 1
NUMBERS = {False: ((1, 99), (1300, 1999)), True: ((100, 199), (2000, 2699))}
"""The numbers of standard lists, and of extended ones."""


def _number(*, extended: bool) -> str:
    return f"{{{'|'.join(f'<list_number:{low}-{high}>' for low, high in NUMBERS[extended])}}}"


def _addresses(end: str) -> str:
    return f"{{any|host <{end}:ipv4>|<{end}:ipv4> <{end}_wildcard:ipv4>}}"


def _with_ports(end: str, protocol: str) -> str:
    port = f"{{<{end}_port:0-65535>|{end}_port={{{'|'.join(PORT_NAMES[protocol])}}}}}"
    operator = f"{end}_operator="
    tests = f"{operator}{{eq|neq}} {port}...|{operator}{{gt|lt}} {port}|{operator}{{range}} {port} {port}"
    return f"{_addresses(end)} [{tests}]"


NUMBER = f"{{{_number(extended=False)}|{_number(extended=True)}}}"
SEQUENCE = f"<sequence_number:1-{LAST_SEQUENCE}>"
ENDS = f"{_addresses('source')} {_addresses('destination')}"
PORTLESS = "|".join(name for name in ("ip", *PROTOCOLS) if name not in ("icmp", *PORT_NAMES))
TRAFFIC = "|".join(
    [
        f"{{protocol={{{PORTLESS}}}|<protocol:0-255>}} {ENDS}",
        f"protocol={{icmp}} {ENDS} [message={{{'|'.join(ICMP_MESSAGES)}}}|<icmp_type:0-255> [<icmp_code:0-255>]]",
        f"protocol={{tcp}} {_with_ports('source', 'tcp')} {_with_ports('destination', 'tcp')} [established]",
        f"protocol={{udp}} {_with_ports('source', 'udp')} {_with_ports('destination', 'udp')}",
    ]
)
STANDARD_ENTRY = "{permit|deny} {any|host <source:ipv4>|<source:ipv4> [<source_wildcard:ipv4>]} [logging={log}]"
EXTENDED_ENTRY = f"{{permit|deny}} {{{TRAFFIC}}} [logging={{log|log-input}}]"
OTHER_TESTS = (
    "{dscp|precedence|tos|ttl|fragments|option|time-range|reflect|ack|fin|psh|rst|syn|urg|match-all|match-any}"
)

explain(
    {
        "access-list": "Access lists",
        "permit": "Specify packets to forward",
        "deny": "Specify packets to reject",
        "any": "Any address",
        "host": "A single address",
        "eq": "Match only packets on a given port number",
        "neq": "Match only packets not on a given port number",
        "gt": "Match only packets with a greater port number",
        "lt": "Match only packets with a lower port number",
        "established": "Match established connections",
        "log": "Accepted; matches are counted, and not logged",
        "log-input": "Accepted; matches are counted, and not logged",
        "access-list standard": "Standard access list",
        "access-list extended": "Extended access list",
        "access-group in": "Inbound packets",
        "access-group out": "Outbound packets",
    }
    | {f"{action} {name}": f"IP protocol {n}" for action in ("permit", "deny") for name, n in PROTOCOLS.items()}
    | {f"eq {name}": f"Port {number}" for names in PORT_NAMES.values() for name, number in names.items()}
)


def _entry(match: Match) -> Entry:
    given: dict[str, Any] = {taken.token.name: taken.value for taken in match.taken}
    protocol = given.get("protocol")
    if isinstance(protocol, int):
        protocol = next((name for name, n in (PROTOCOLS | {"ip": 0}).items() if n == protocol), str(protocol))

    def ports(end: str) -> Ports | None:
        typed = [taken.value for taken in match.taken if taken.token.name == f"{end}_port"]
        if not (typed and protocol):
            return None
        if len(typed) > MOST_PORTS:
            raise Rejected(f"% At most {MOST_PORTS} ports can be given.")
        numbers, operator = [PORT_NAMES[protocol].get(port, port) for port in typed], given[f"{end}_operator"]
        return Ports(operator, tuple(sorted(numbers) if operator == "range" else dict.fromkeys(numbers)))

    by_number = tuple(given[part] for part in ("icmp_type", "icmp_code") if part in given)
    return Entry(
        permits="permit" in match.keywords,
        source=Addresses.of(given.get("source"), given.get("source_wildcard")),
        protocol=protocol,
        destination=Addresses.of(given.get("destination"), given.get("destination_wildcard")),
        source_ports=ports("source"),
        destination_ports=ports("destination"),
        message=ICMP_MESSAGES.get(given.get("message", ""), by_number),
        established="established" in match.keywords,
        log=given.get("logging", ""),
    )


def _is_number_for(number: int, *, extended: bool) -> bool:
    return any(low <= number <= high for low, high in NUMBERS[extended])


def _numbered(console: Console, number: int) -> AccessList:
    new = AccessList(str(number), extended=_is_number_for(number, extended=True))
    return console.config[AccessLists].by_name.setdefault(new.name, new)


def _add(access_list: AccessList, entry: Entry, sequence_number: int | None = None) -> None:
    if sequence_number in access_list.entries:
        raise Rejected("% Duplicate sequence number")
    if (number := sequence_number or access_list.last + STEP) > LAST_SEQUENCE:
        raise Rejected("% Exceeded maximum sequence number")
    # IOS takes an entry that the list already has, and changes nothing.
    if entry not in access_list.entries.values():
        access_list.entries[number] = entry


@CONFIG.command(
    f"access-list {_number(extended=False)} {STANDARD_ENTRY}", f"access-list {_number(extended=True)} {EXTENDED_ENTRY}"
)
def numbered_entry(console: Console, list_number: int, match: Match) -> None:
    """Add an access list entry."""
    new = _entry(match)
    _add(_numbered(console, list_number), new)


@CONFIG.command(f"access-list {NUMBER} remark <text:line>")
def numbered_remark(console: Console, list_number: int, text: str) -> None:
    """Access list entry comment."""
    access_list = _numbered(console, list_number)
    access_list.remarks.append((access_list.last, text))


@CONFIG.command(f"no access-list {NUMBER} [<ignored:line>]")
def no_numbered(console: Console, list_number: int) -> None:
    """Remove a whole numbered list, whatever follows its number."""
    console.config[AccessLists].by_name.pop(str(list_number), None)


@CONFIG.command("[no] ip access-list {standard|extended} <name:word>")
def named(console: Console, name: str, extended: bool = False, no: bool = False) -> None:
    """Named access list."""
    lists, new = console.config[AccessLists].by_name, AccessList(name, extended)
    if new.is_numbered and (name.startswith("0") or not _is_number_for(int(name), extended=extended)):
        raise Rejected("% Invalid access list name.")
    if (existing := lists.get(name, new)).extended != extended:
        raise Rejected(f"% A named {existing.kind} IP access list with this name already exists")
    if no:
        lists.pop(name, None)
    else:
        console.enter(EXTENDED if extended else STANDARD, lists.setdefault(name, new))


@STANDARD.command(f"[{SEQUENCE}] {STANDARD_ENTRY}")
@EXTENDED.command(f"[{SEQUENCE}] {EXTENDED_ENTRY}")
def entry(console: Console, match: Match, sequence_number: int | None = None) -> None:
    """Add an entry."""
    _add(console.subject(AccessList), _entry(match), sequence_number)


@STANDARD.command(f"no {{{SEQUENCE} [<ignored:line>]|{STANDARD_ENTRY}}}")
@EXTENDED.command(f"no {{{SEQUENCE} [<ignored:line>]|{EXTENDED_ENTRY}}}")
def no_entry(console: Console, match: Match, sequence_number: int | None = None) -> None:
    """Remove an entry."""
    access_list = console.subject(AccessList)
    unwanted = access_list.entries.get(sequence_number) if sequence_number else _entry(match)
    access_list.entries = {number: each for number, each in access_list.entries.items() if each != unwanted}


@STANDARD.command("[no] remark <text:line>")
@EXTENDED.command("[no] remark <text:line>")
def remark(console: Console, text: str, no: bool = False) -> None:
    """Access list entry comment."""
    access_list = console.subject(AccessList)
    if no:
        access_list.remarks = [each for each in access_list.remarks if each[1] != text]
    else:
        access_list.remarks.append((access_list.last, text))


@CONFIG.command(f"ip access-list resequence <name:word> <first_number:1-{LAST_SEQUENCE}> <step:1-{LAST_SEQUENCE}>")
def resequence(console: Console, name: str, first_number: int, step: int) -> None:
    """Renumber a list's entries."""
    if not (access_list := console.config[AccessLists].by_name.get(name)):
        raise Rejected(f"% Access list {name} does not exist")
    numbers = {old: first_number + index * step for index, old in enumerate(sorted(access_list.entries))}
    if max(numbers.values(), default=0) > LAST_SEQUENCE:
        raise Rejected("% Exceeded maximum sequence number")
    access_list.entries = {numbers[old]: each for old, each in access_list.entries.items()}
    access_list.remarks = [
        (max((new for old, new in numbers.items() if old <= after), default=0), text)
        for after, text in access_list.remarks
    ]


@INTERFACE.command("ip access-group <name:word> way={in|out}", "no ip access-group [<name:word>] way={in|out}")
def access_group(console: Console, way: str, name: str = "", no: bool = False) -> None:
    """Specify access control for packets."""
    if not (no or all(interface.routed for interface in console.interfaces)):
        raise NotEmulated("access lists on switch ports. Apply it to a VLAN interface or a routed port")
    for interface in console.interfaces:
        groups = interface[AccessGroups].by_direction
        if not no:
            groups[way] = name
        elif name in ("", groups.get(way)):
            groups.pop(way, None)


@LINE.command("[no] access-class <name:word> in [vrf-also]")
def access_class(console: Console, name: str, no: bool = False) -> None:
    """Filter connections based on an IP access list."""
    for line in console.subjects(Line):
        line.access_class = None if no else name


@PRIVILEGED.command("clear [ip] access-list counters [<name:word>]")
def clear_counters(console: Console, name: str | None = None) -> None:
    """Clear access list counters."""
    console.device.live(LiveAccessLists).clear_hits(name)


_FURTHER_TEST = f"{{permit|deny}} {{{TRAFFIC}}} {OTHER_TESTS}"
not_emulated(
    "matching on TCP flags, QoS marks, TTL, fragments or the time of day, and reflexive lists",
    {
        CONFIG: f"time-range|access-list {_number(extended=True)} {_FURTHER_TEST}",
        EXTENDED: f"evaluate|dynamic|[{SEQUENCE}] {_FURTHER_TEST}",
    },
)
not_emulated(
    "IPv6, MAC and VLAN access lists, and object groups",
    {
        CONFIG: "{ipv6|mac} access-list|vlan {access-map|filter}|object-group",
        INTERFACE: "ipv6 traffic-filter|mac access-group",
        LINE: "ipv6 access-class",
        USER: "show ipv6 access-list",
    },
)
not_emulated("filtering the connections that a line opens", {LINE: "access-class <name:word> out"})

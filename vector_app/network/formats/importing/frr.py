"""FRR's config, said in IOS's words. What has no translation is passed on, for the console to take or to name."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from ipaddress import IPv4Address, IPv4Interface

from vector_app.network.formats.importing import frr_lines
from vector_app.network.formats.importing.report import Report
from vector_app.network.formats.importing.source import within_limit
from vector_app.network.ios.console import LONGEST_LINE
from vector_app.network.lab.yaml_reader import Unreadable

DAEMONS = ("zebra", "staticd", "ripd", "ospfd", "ospf6d", "isisd", "bgpd")
DAEMON_OF = {"ospf": "ospfd", "ospf6": "ospf6d", "rip": "ripd", "isis": "isisd", "bgp": "bgpd"}
MOST_ADDRESSES = 256


@dataclass(frozen=True)
class FrrRouter:
    name: str
    ports: Mapping[str, str]
    """Our name for each of its cabled interfaces."""
    lines: Sequence[str]
    commands: Sequence[str]
    """What its `ip` commands set up, as our hosts' commands."""
    daemons: str | None

    def find(self, pattern: str) -> list[str]:
        return [found[1] for line in self.lines if (found := re.match(pattern, line.strip()))]


def port_name(linux: str) -> str:
    """`eth1` is Ethernet1, for which IOS takes `eth1` too. `lo` is Loopback0."""
    if found := re.fullmatch(r"eth(\d+(?:\.\d+)?)", linux):
        return f"Ethernet{found[1]}"
    if found := re.fullmatch(r"(lo|dummy)(\d{0,3})", linux):
        return f"Loopback{int(found[2] or 0) + 100 * (found[1] == 'dummy')}"
    return linux


def translate(routers: Sequence[FrrRouter], report: Report) -> dict[str, list[str]]:
    routers = [replace(router, lines=[_spelled_out(line) for line in router.lines]) for router in routers]
    as_of_address = {
        address: number
        for router in routers
        for number in router.find(r"router bgp (\d+)")[:1]
        for address in router.find(r"ip address ([\d.]+)")
    }
    return {router.name: _Translator(router, as_of_address, report).translate() for router in routers}


def _spelled_out(line: str) -> str:
    for short, whole in frr_lines.ABBREVIATED.items():
        line = short.sub(whole, line)
    return line


def _from_commands(commands: Sequence[str]) -> Iterator[str]:
    for command in commands:
        match command.replace(" -6", "").split():
            case ["ip", "addr", "add", address, "dev", port]:
                yield from (f"interface {port}", f" {'ipv6' if ':' in address else 'ip'} address {address}")
            case ["ip", "route", "add", prefix, "via", hop]:
                family, default = ("ipv6", "::/0") if ":" in hop else ("ip", "0.0.0.0/0")
                yield f"{family} route {default if prefix == 'default' else prefix} {hop}"
            case ["ip", "link", "set", port, "down"]:
                yield from (f"interface {port}", " shutdown")
            case ["dhclient", port]:
                yield from (f"interface {port}", " ip address dhcp")


class _Translator:
    def __init__(self, router: FrrRouter, as_of_address: Mapping[str, str], report: Report) -> None:
        self._router, self._as_of_address, self._report = router, as_of_address, report
        self._own_as = next(iter(router.find(r"router bgp (\d+)")), "")
        self._isis = next(iter(router.find(r"(router isis \S+)")), "router isis")
        path_lists = dict.fromkeys(router.find(r"bgp as-path access-list (\S+)"))
        self._path_lists = {name: number for number, name in enumerate(path_lists, start=1)}
        self._members: dict[str, list[str]] = {}
        for address, _, group in map(str.split, dict.fromkeys(router.find(r"neighbor (\S+ peer-group \S+)$"))):
            self._members.setdefault(group, []).extend([address] if address in as_of_address else [])
        self._daemons = DAEMONS if router.daemons is None else set(re.findall(r"(?m)^(\w+)=\W?yes", router.daemons))
        self._addresses: dict[tuple[str, str], IPv4Address | None] = {}
        """By the heading and the line that give each. None if the line has no address that can be read."""
        self._written = 0
        self._blocks: dict[str, list[str]] = {f"interface {port}": [] for port in router.ports.values()}
        self._globals: list[str] = []
        self._heading = self._kind = self._left_out = ""

    def translate(self) -> list[str]:
        router = self._router
        for line in [*_from_commands(router.commands), "end", *router.lines]:
            self._take(line, " ".join(line.split())[: LONGEST_LINE + 1])
        needs_policy = not router.find(r"(no bgp ebgp-requires-policy|frr defaults datacenter|neighbor \S+ route-map)")
        if needs_policy and set(router.find(r"neighbor \S+ remote-as (\w+)")) - {self._own_as, "internal"}:
            self._report.change(router.name, "eBGP passes routes with no policy, as in IOS; FRR would pass none")
        if router.ports:
            self._report.change(router.name, "has an IOS console, on which eth1 is Ethernet1 and lo is Loopback0")
        has_ipv6 = any(line.startswith(" ipv6") for block in self._blocks.values() for line in block)
        lines = ["ipv6 unicast-routing"] if has_ipv6 and not router.find("(no ipv6 forwarding)") else []
        for heading in sorted(self._blocks, key=lambda heading: not heading.startswith("interface")):
            lines += [heading, *self._blocks[heading]]
        return lines + self._globals

    def _take(self, line: str, text: str) -> None:
        name = self._router.name
        is_inside = bool(self._heading) and line[:1].isspace() and self._kind not in ("interface", "route-map")
        if frr_lines.SILENT.fullmatch(text):
            return
        if text in ("exit", "end"):
            if not is_inside:
                self._heading = self._kind = self._left_out = ""
        elif frr_lines.OWN_AFFAIRS.fullmatch(text):
            self._report.drop(name, "FRR's own logging and vty passwords", line, count=0)
        elif frr_lines.HEADING.match(text) and not is_inside:
            self._open(text)
        elif frr_lines.GLOBAL.match(text) and not (is_inside and self._kind == "vrf"):
            self._globals += self._rewritten(text, "")
        elif reason := self._left_out or self._unsupported(text):
            self._report.drop(name, reason, line)
        elif self._heading:
            self._add(self._heading, text)
        else:
            self._globals += self._rewritten(text, "")

    def _unsupported(self, text: str) -> str:
        if (protocol := re.match(r"(?:ip |ipv6 )?(?:router )?(ospf6?|isis) ", text)) and (
            off := self._off(protocol[1])
        ):
            return off
        return next(
            (f"not emulated: {what}" for sign, what in frr_lines.NOT_EMULATED.items() if re.fullmatch(sign, text)), ""
        )

    def _open(self, text: str) -> None:
        first, second, *_ = [*text.split(), ""]
        self._kind, self._left_out = second if first == "router" else first, ""
        self._heading = {"ospf": "router ospf 1", "ospf6": "ipv6 router ospf 1"}.get(self._kind) or self._renamed(text)
        if " vrf " in text and not text.endswith(" vrf default"):
            self._left_out = "not emulated: VRFs"
        elif text == "interface eth0" and "eth0" not in self._router.ports:
            self._left_out = "there is no management network"
        else:
            self._left_out = self._off(self._kind)
        if self._left_out:
            self._report.drop(self._router.name, self._left_out, text)
            return
        tag = self._heading.partition(".")[2] if self._kind == "interface" else ""
        block = self._blocks.setdefault(self._heading, [])
        start = [f" encapsulation dot1Q {tag}"] if tag else frr_lines.DEFAULTS.get(self._kind, [])
        block[:0] = [line for line in start if line not in block]

    def _off(self, protocol: str) -> str:
        daemon = DAEMON_OF.get(protocol)
        return f"{daemon} is off in the daemons file" if daemon and daemon not in self._daemons else ""

    def _add(self, heading: str, text: str) -> None:
        block = self._blocks[heading]
        for line in self._rewritten(text, self._kind):
            if line.startswith("^"):
                other, _, line = line[1:].partition(":")
                self._blocks.setdefault(other, []).append(line)
            elif not line.startswith("ip address"):
                block.append(f" {line}")
            elif (heading, line) not in self._addresses:
                is_second = any(own == heading for own, _ in self._addresses)
                block.append(f" {line}{' secondary' * is_second}")
                self._addresses[heading, line] = _address_in(line)
        if len(self._addresses) > MOST_ADDRESSES:
            raise Unreadable(None, f"{self._router.name} has more than {MOST_ADDRESSES} addresses")

    def _renamed(self, text: str) -> str:
        words = text.removesuffix(" vrf default").split()
        return " ".join(self._router.ports.get(word) or port_name(word) for word in words)

    def _rewritten(self, text: str, kind: str) -> list[str]:
        if "description " in text:
            return [text]
        text = self._with_numbers(self._renamed(text), kind)
        self._written += text.count("\n")
        within_limit(self._written)
        for pattern, template in frr_lines.RULES.get(kind, []):
            if found := re.fullmatch(pattern, text):
                values = {"port": self._heading.removeprefix("interface "), "isis": self._isis}
                try:
                    values |= _parts(IPv4Interface(found["prefix"])) if "prefix" in found.groupdict() else {}
                except ValueError:
                    break
                return template.format(text, *found.groups(), **values).splitlines()
        return text.splitlines()

    def _with_numbers(self, text: str, kind: str) -> str:
        """Where FRR takes a word or nothing, and IOS wants a number."""
        match text.split():
            case ["neighbor", _, "remote-as", "internal"]:
                return text.replace("internal", self._own_as)
            case ["neighbor", address, "remote-as", "external"] if address in self._as_of_address:
                return text.replace("external", self._as_of_address[address])
            case ["neighbor", group, "remote-as", "external"]:
                known = self._members.get(group, [])
                return "\n".join(f"neighbor {each} remote-as {self._as_of_address[each]}" for each in known) or text
            case ["redistribute", source, *rest]:
                known_as = {"ospf": "ospf 1", "bgp": f"bgp {self._own_as}", "kernel": "static"}
                seed = ["metric 1"] if kind == "rip" and "metric" not in rest else []
                return " ".join(["redistribute", known_as.get(source, source), *rest, *seed])
            case ["timers", "basic", update, timeout, garbage] if re.fullmatch(r"\d{1,20}", timeout + garbage):
                return f"timers basic {update} {timeout} {timeout} {int(timeout) + int(garbage)}"
            case ["network", where] if kind == "rip":
                return "\n".join(f"network {address}" for address in self._addresses_in(where)) or text.split("/")[0]
            case ["match", "as-path", name] | ["bgp", "as-path", "access-list", name, *_] if name in self._path_lists:
                return re.sub(r"(as-path(?: access-list)?) \S+", rf"\1 {self._path_lists[name]}", text, count=1)
            case ["neighbor", address, "filter-list", name, way] if name in self._path_lists:
                return f"neighbor {address} filter-list {self._path_lists[name]} {way}"
        return text

    def _addresses_in(self, where: str) -> Iterator[IPv4Address]:
        """The router's addresses on an interface or within a prefix. RIP in IOS takes the classful network of each."""
        network = None
        with suppress(ValueError):
            network = IPv4Interface(where).network
        for (heading, _), address in self._addresses.items():
            if address and (address in network if network else heading == f"interface {where}"):
                yield address


def _address_in(line: str) -> IPv4Address | None:
    try:
        return IPv4Address(line.split()[2])
    except (IndexError, ValueError):
        return None


def _parts(prefix: IPv4Interface) -> dict[str, str]:
    network = prefix.network
    parts = {"ip": prefix.ip, "net": network.network_address, "mask": network.netmask, "wildcard": network.hostmask}
    return {name: str(value) for name, value in parts.items()}

"""IPv4 access lists, and where they are applied."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from ipaddress import IPv4Address

from vector_app.network.ios.config.base import Config, Interface, Place, Section, Setting

STEP = 10
CLIENT_PORT = 49152
ALL_ONES = 2**32 - 1
PROTOCOLS = {"icmp": 1, "igmp": 2, "tcp": 6, "udp": 17, "gre": 47, "esp": 50, "ahp": 51}
PROTOCOLS |= {"eigrp": 88, "ospf": 89, "pim": 103}
_BOTH = {"echo": 7, "discard": 9, "tacacs": 49, "domain": 53, "sunrpc": 111}
PORT_NAMES = {
    "tcp": _BOTH
    | {"daytime": 13, "chargen": 19, "ftp-data": 20, "ftp": 21, "telnet": 23, "smtp": 25, "whois": 43, "gopher": 70}
    | {"finger": 79, "www": 80, "pop3": 110, "ident": 113, "nntp": 119, "bgp": 179, "irc": 194, "cmd": 514, "lpd": 515},
    "udp": _BOTH
    | {"bootps": 67, "bootpc": 68, "tftp": 69, "ntp": 123, "netbios-ns": 137, "netbios-dgm": 138, "snmp": 161}
    | {"snmptrap": 162, "isakmp": 500, "syslog": 514, "rip": 520, "non500-isakmp": 4500},
}
ICMP_MESSAGES: dict[str, tuple[int, ...]] = {
    "echo-reply": (0,),
    "unreachable": (3,),
    "net-unreachable": (3, 0),
    "host-unreachable": (3, 1),
    "protocol-unreachable": (3, 2),
    "port-unreachable": (3, 3),
    "packet-too-big": (3, 4),
    "administratively-prohibited": (3, 13),
    "source-quench": (4,),
    "redirect": (5,),
    "echo": (8,),
    "router-advertisement": (9,),
    "router-solicitation": (10,),
    "time-exceeded": (11,),
    "ttl-exceeded": (11, 0),
    "parameter-problem": (12,),
    "timestamp-request": (13,),
    "timestamp-reply": (14,),
    "traceroute": (30,),
}


def port_name(protocol: str, port: int) -> str:
    return next((name for name, number in PORT_NAMES[protocol].items() if number == port), str(port))


@dataclass(frozen=True)
class Addresses:
    """Every address that agrees with `base` in the bits that `wildcard` leaves at 0."""

    base: IPv4Address
    wildcard: IPv4Address

    @classmethod
    def of(cls, address: IPv4Address | None, wildcard: IPv4Address | None = None) -> "Addresses":
        """With no address it is `any`, and with no wildcard a host."""
        ignored = ALL_ONES if address is None else int(wildcard or 0)
        return cls(IPv4Address(int(address or 0) & ~ignored), IPv4Address(ignored))

    @property
    def mask(self) -> IPv4Address:
        return IPv4Address(int(self.wildcard) ^ ALL_ONES)

    def __contains__(self, address: IPv4Address) -> bool:
        return int(address) & ~int(self.wildcard) == int(self.base)

    def text(self, host: str = "host ", between: str = " ") -> str:
        if not int(self.mask):
            return "any"
        return f"{self.base}{between}{self.wildcard}" if int(self.wildcard) else f"{host}{self.base}"


ANY = Addresses.of(None)


@dataclass(frozen=True)
class Ports:
    operator: str
    numbers: tuple[int, ...]

    def __contains__(self, port: int) -> bool:
        first, last = self.numbers[0], self.numbers[-1]
        match self.operator:
            case "eq":
                return port in self.numbers
            case "neq":
                return port not in self.numbers
            case "gt":
                return port > first
            case "lt":
                return port < first
        return first <= port <= last

    def text(self, protocol: str) -> str:
        return " ".join([self.operator, *(port_name(protocol, number) for number in self.numbers)])


@dataclass(frozen=True)
class Packet:
    """As much of one as a list can see."""

    source: IPv4Address
    destination: IPv4Address
    protocol: str
    source_port: int = 0
    destination_port: int = 0
    message: tuple[int, ...] = ()
    established: bool = False

    @classmethod
    def opening(cls, source: IPv4Address, destination: IPv4Address, protocol: str, port: int) -> "Packet":
        """An echo request, or a client's first packet to a port."""
        if protocol == "icmp":
            return cls(source, destination, protocol, message=(8, 0))
        return cls(source, destination, protocol, CLIENT_PORT, port)

    @property
    def reply(self) -> "Packet":
        message = (0, 0) if self.message else ()
        ports = self.destination_port, self.source_port
        return Packet(self.destination, self.source, self.protocol, *ports, message, self.protocol == "tcp")


@dataclass(frozen=True)
class Entry:
    permits: bool
    source: Addresses
    protocol: str | None = None
    """None in a standard list. Otherwise `ip`, a name in PROTOCOLS, or a number."""
    destination: Addresses = ANY
    source_ports: Ports | None = None
    destination_ports: Ports | None = None
    message: tuple[int, ...] = ()
    """An ICMP type, and perhaps its code."""
    established: bool = False
    log: str = field(default="", compare=False)

    def matches(self, packet: Packet) -> bool:
        return (
            self.protocol in (None, "ip", packet.protocol)
            and packet.source in self.source
            and packet.destination in self.destination
            and (self.source_ports is None or packet.source_port in self.source_ports)
            and (self.destination_ports is None or packet.destination_port in self.destination_ports)
            and packet.message[: len(self.message)] == self.message
            and (packet.established or not self.established)
        )

    def text(self, *, shown: bool = False) -> str:
        """As the config lists it, or as `show access-lists` does."""
        action = "permit" if self.permits else "deny"
        if not self.protocol:
            parts = [f"{action:6}", self.source.text("", ", wildcard bits " if shown else " ")]
        else:
            named = (name for name, message in ICMP_MESSAGES.items() if message == self.message)
            parts = [
                action if shown else f"{action:6}",
                self.protocol,
                self.source.text(),
                self.source_ports.text(self.protocol) if self.source_ports else "",
                self.destination.text(),
                self.destination_ports.text(self.protocol) if self.destination_ports else "",
                next(named, " ".join(map(str, self.message))),
                "established" if self.established else "",
            ]
        return " ".join(filter(None, [*parts, self.log]))


@dataclass
class AccessList:
    name: str
    extended: bool
    entries: dict[int, Entry] = field(default_factory=dict)
    remarks: list[tuple[int, str]] = field(default_factory=list)
    """Each with the sequence number that it follows."""

    @property
    def kind(self) -> str:
        return "extended" if self.extended else "standard"

    @property
    def is_numbered(self) -> bool:
        return self.name.isascii() and self.name.isdigit()

    @property
    def last(self) -> int:
        return max(self.entries, default=0)

    def in_order(self) -> list[tuple[int, Entry]]:
        return sorted(self.entries.items())

    def permits(self, packet: Packet) -> bool:
        return next((entry.permits for _, entry in self.in_order() if entry.matches(packet)), False)

    def lines(self) -> Iterator[str]:
        """Sequence numbers are listed only when typing the entries back would give them other ones."""
        is_regular = sorted(self.entries) == [STEP * (index + 1) for index in range(len(self.entries))]
        items = [(number, f"{'' if is_regular else f'{number} '}{entry.text()}") for number, entry in self.in_order()]
        items += [(after, f"remark {text}") for after, text in self.remarks]
        texts = [text for _, text in sorted(items, key=lambda item: item[0])]
        if self.is_numbered and is_regular and texts:
            yield from (f"access-list {self.name} {text}" for text in texts)
        else:
            yield f"ip access-list {self.kind} {self.name}"
            yield from (f" {text}" for text in texts)


@dataclass
class AccessLists(Section):
    order = Place.POLICY - 10
    by_name: dict[str, AccessList] = field(default_factory=dict)

    def in_order(self) -> list[AccessList]:
        return sorted(
            self.by_name.values(),
            key=lambda each: (each.extended, not each.is_numbered, each.name.zfill(4 * each.is_numbered)),
        )

    def in_force(self, name: str | None) -> AccessList | None:
        """A list that is missing or empty filters nothing."""
        found = self.by_name.get(name or "")
        return found if found and found.entries else None

    def lines(self, config: Config) -> Iterator[str]:
        for access_list in self.in_order():
            yield from access_list.lines()


@dataclass
class AccessGroups(Setting):
    order = 10
    by_direction: dict[str, str] = field(default_factory=dict)

    def lines(self, interface: Interface) -> Iterator[str]:
        if interface.routed:
            yield from (f"ip access-group {name} {way}" for way, name in sorted(self.by_direction.items()))

    def ip_details(self) -> Iterator[str]:
        yield f"Outgoing access list is {self.by_direction.get('out', 'not set')}"
        yield f"Inbound  access list is {self.by_direction.get('in', 'not set')}"


def applied(config: Config) -> Iterator[tuple[Interface, str, AccessList]]:
    """Each list that filters an interface, with its direction."""
    for interface in config.in_order():
        for direction, name in interface[AccessGroups].by_direction.items():
            if interface.routed and (access_list := config[AccessLists].in_force(name)):
                yield interface, direction, access_list

"""Sets of packets: those that an entry, a list or a rule is about."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from ipaddress import IPv4Address, IPv4Network

from vector_app.network.grading.policy.sets import Set, Space
from vector_app.network.ios.config.acl import CLIENT_PORT, PROTOCOLS, Addresses, Entry, Packet, Ports
from vector_app.network.lab.checks.policy import INTERNET, LAST_PORT, End, Rule

SOURCE, TARGET, SOURCE_PORT, PORT = "source", "target", "source_port", "port"
WIDTHS = {"protocol": 8, SOURCE: 32, TARGET: 32, PORT: 16, SOURCE_PORT: 16, "established": 1, "type": 8, "code": 8}
PROTOCOL_NAMES = {number: name for name, number in PROTOCOLS.items()}
ECHO, ECHO_REPLY = 8, 0
ICMP_ERRORS = (3, 11, 12)
FIRST_CLIENT_PORT = 1024
NOT_HOSTS = [IPv4Network(each) for each in ("0.0.0.0/8", "127.0.0.0/8", "169.254.0.0/16", "224.0.0.0/3")]
PRIVATE = [IPv4Network(each) for each in ("10.0.0.0/8", "100.64.0.0/10", "172.16.0.0/12", "192.168.0.0/16")]
FAMILIAR_PORTS = (23, 22, 80, 443, 53)


class Packets(Space):
    def __init__(self, inside: Sequence[IPv4Network] = (), beyond: Sequence[IPv4Network] = ()) -> None:
        """The Internet is the public addresses and those `beyond`, less those `inside`."""
        super().__init__(WIDTHS)
        self._inside, self._beyond = inside, beyond
        self.tcp, self.udp, self.icmp = self.protocol("tcp"), self.protocol("udp"), self.protocol("icmp")
        self.established = self.tcp & self.matching("established", 1)
        self.pings = self.message(ECHO, 0)

    def protocol(self, name: str | int | None) -> Set:
        if name in (None, "ip"):
            return self.everything
        return self.matching("protocol", PROTOCOLS.get(str(name)) or int(str(name)))

    def message(self, *numbers: int) -> Set:
        """ICMP of a type, and perhaps of a code."""
        found = self.icmp
        for field, number in zip(("type", "code"), numbers, strict=False):
            found &= self.matching(field, number)
        return found

    def at(self, field: str, addresses: Iterable[IPv4Address]) -> Set:
        return self.union(self.matching(field, int(address)) for address in addresses)

    def within(self, field: str, end: End) -> Set:
        if end == INTERNET:
            public = ~self.within(field, [*NOT_HOSTS, *PRIVATE])
            return (public | self.within(field, [*self._beyond])) - self.within(field, [*self._inside])
        return self.union(self.matching(field, int(each.network_address), int(each.hostmask)) for each in end)

    def hosts(self, field: str, subnet: IPv4Network) -> Set:
        """Without the subnet's own address and its broadcast address."""
        margin = int(subnet.num_addresses > 2)
        return self.between(field, int(subnet[0]) + margin, int(subnet[-1]) - margin)

    @cached_property
    def requests(self) -> Set:
        """What a client sends."""
        with_ports = self.tcp | self.udp
        to_a_service = self.between(SOURCE_PORT, FIRST_CLIENT_PORT, LAST_PORT) - self.matching(PORT, 0)
        return (with_ports & to_a_service) | self.pings | ~(with_ports | self.icmp)

    @cached_property
    def replies(self) -> Set:
        """What a server sends back."""
        to_a_client = self.between(PORT, FIRST_CLIENT_PORT, LAST_PORT) - self.matching(SOURCE_PORT, 0)
        return ((self.established | self.udp) & to_a_client) | self.message(ECHO_REPLY, 0)

    @cached_property
    def only_answers(self) -> Set:
        """What cannot begin an exchange."""
        return self.established | self.union(self.message(each) for each in (ECHO_REPLY, *ICMP_ERRORS))

    def permitted_by(self, entries: Iterable[Entry]) -> Set:
        return self.first_match((self.of_entry(entry), entry.permits) for entry in entries)

    def of_entry(self, entry: Entry) -> Set:
        # From the last field to the first, so that each step only adds to the front of a chain.
        found = self.message(*entry.message) if entry.message else self.everything
        if entry.established:
            found &= self.matching("established", 1)
        found &= self._ports(SOURCE_PORT, entry.source_ports)
        found &= self._ports(PORT, entry.destination_ports)
        found &= self._addresses(TARGET, entry.destination)
        found &= self._addresses(SOURCE, entry.source)
        return found & self.protocol(entry.protocol)

    def _addresses(self, field: str, addresses: Addresses) -> Set:
        return self.matching(field, int(addresses.base), int(addresses.wildcard))

    def _ports(self, field: str, ports: Ports | None) -> Set:
        if ports is None:
            return self.everything
        first, last = ports.numbers[0], ports.numbers[-1]
        match ports.operator:
            case "gt":
                return self.between(field, first + 1, LAST_PORT)
            case "lt":
                return self.between(field, 0, first - 1)
            case "range":
                return self.between(field, first, last)
        listed = self.union(self.matching(field, number) for number in ports.numbers)
        return listed if ports.operator == "eq" else ~listed

    def of_rule(self, rule: Rule) -> Set:
        found = self.within(SOURCE, rule.source) & self.within(TARGET, rule.target) & self.protocol(rule.protocol)
        if rule.established:
            found &= self.established
        return found & self.between("type" if rule.protocol == "icmp" else PORT, rule.first, rule.last)

    def replies_to(self, rule: Rule) -> Set:
        """The replies to the requests that it matches."""
        if rule.established or (rule.protocol == "icmp" and not rule.first <= ECHO <= rule.last):
            return self.nothing
        found = self.within(TARGET, rule.source) & self.within(SOURCE, rule.target) & self.protocol(rule.protocol)
        if rule.protocol != "icmp":
            found &= self.between(SOURCE_PORT, rule.first, rule.last)
        return found & self.replies

    def witness(self, found: Set, hosts: Sequence[IPv4Address] = ()) -> Packet:
        """One of them that a learner could try: between real hosts, and of a familiar kind, if there is one."""
        preferences = [
            ~self.only_answers,
            self.at(TARGET, hosts),
            self.at(SOURCE, hosts),
            ~self.within(SOURCE, NOT_HOSTS),
            ~self.within(TARGET, NOT_HOSTS),
            ~self.matching(SOURCE, 0, ~0xFF),
            ~self.matching(TARGET, 0, ~0xFF),
            self.tcp | self.pings,
            self.tcp,
            self.udp,
            self.icmp,
            self.protocol("gre"),
            self.matching(SOURCE_PORT, CLIENT_PORT),
            *(self.matching(PORT, port) for port in (*FAMILIAR_PORTS, CLIENT_PORT)),
            *(self.matching(SOURCE_PORT, port) for port in FAMILIAR_PORTS),
            ~self.matching(PORT, 0),
        ]
        record = found.example(preferences)
        protocol = PROTOCOL_NAMES.get(record["protocol"], str(record["protocol"]))
        ends = IPv4Address(record[SOURCE]), IPv4Address(record[TARGET])
        if protocol in ("tcp", "udp"):
            is_established = protocol == "tcp" and bool(record["established"])
            return Packet(*ends, protocol, record[SOURCE_PORT], record[PORT], established=is_established)
        return Packet(*ends, protocol, message=(record["type"], record["code"]) if protocol == "icmp" else ())

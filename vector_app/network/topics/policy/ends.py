"""What the network must have for the ends that rules and translations name."""

from collections.abc import Iterator
from ipaddress import IPv4Address, IPv4Interface, IPv4Network
from itertools import count, islice

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.sections import Role
from vector_app.network.blueprint.statements import Group, Statement, state
from vector_app.network.ios.acl_text import blocks_of
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics.composer.lineup import asked_for
from vector_app.network.topics.policy.parties import (
    GROUPS,
    LAN,
    LANS,
    PC_JOB,
    SERVER_JOB,
    is_bare_name,
    is_same_name,
    prefix_in,
)
from vector_app.network.topics.policy.premises import SERVER
from vector_app.network.topics.policy.settings import ANY, INTERNET

LAN_LENGTH, LINK_LENGTH = 24, 30
SPARE_BLOCK = IPv4Network("192.168.0.0/16")
VLAN_TOPICS = {"vlan", "trunk", "inter-vlan"}
PREFIX_KEYS = ("interface.address", "subnet.prefix", "network.subnets", "network.outside_subnet")
BLOCK_KEYS = ("network.block", "network.lan_block")


class Ends:
    """Both the policy's and NAT's, so that the two never imply different things."""

    def __init__(self, blueprint: Blueprint) -> None:
        self.blueprint = blueprint
        rules = [each.typed for each in blueprint.all("acl.rule")]
        self.sources = [rule.source for rule in rules if rule.source]
        self.targets = [each.typed.inside for each in blueprint.all("nat.static") if each.typed.inside]
        self.targets += [rule.target for rule in rules if rule.target]
        self.translated: list[str] = [each.typed for each in blueprint.all("nat.sources")]
        for statement in blueprint.all("acl.entry"):
            source, target = blocks_of(statement.typed)
            self.sources.append(str(source))
            self.targets.append(str(target))
        self.devices = {each.scope.device.lower(): each.scope.device for each in blueprint.stated if each.scope.device}
        self.all = list(dict.fromkeys(map(self._in_full, [*self.sources, *self.targets, *self.translated])))
        self.is_fixed = bool(blueprint.value("network.complete"))

    def _in_full(self, end: str) -> str:
        return f"{end} LAN" if is_bare_name(end) and end.lower() not in self.devices else end

    def needs(self) -> Needs:
        has_internet = any(end.lower() == INTERNET and INTERNET not in self.devices for end in self.all)
        implied = [*self._named_hosts(), *self._vlans()]
        if not self.is_fixed:
            implied += [*self._subnets(), *self._hosts_by_address(), *self._hosts_by_job(), *self._apart()]
        has_server = any(each.typed is Role.SERVER for each in implied)
        wants_server = not has_server and any(self._is_server(end) for end in self.all)
        servers = (SERVER,) if wants_server and not self._stated_servers() else ()
        return Needs(lans=self.lan_count, servers=servers, uplinks=int(has_internet), implied=tuple(implied))

    @property
    def lan_count(self) -> int:
        """Once the request has tied names to prefixes, the two may mean the same LANs and do not add up."""
        prefixes = {
            prefix.supernet(new_prefix=LAN_LENGTH) for prefix in self._inside_prefixes() if prefix.prefixlen >= 24
        }
        prefixes -= {IPv4Network((host, LAN_LENGTH), strict=False) for host in self._addresses(self.targets)}
        owners = [end.lower().removesuffix(LAN) for end in self.all if end.lower().endswith(LAN)]
        owners = [owner.removesuffix("s") for owner in owners if not self._is_server(owner)]
        is_open = not self._stated_prefixes("interface.address", "subnet.prefix") and not self.blueprint.all(
            "vlan.name"
        )
        most = len(set(owners)) + len(prefixes) if is_open else max(len(set(owners)), len(prefixes))
        for rule in (each.typed for each in self.blueprint.all("acl.rule")):
            if self._is_users(rule.source) and self._is_users(rule.target):
                most = max(most, 2)
        return most

    def _is_users(self, end: str | None) -> bool:
        word = self._in_full(end or ANY).lower()
        if word.startswith("pc") and word not in GROUPS:
            return True
        if word in self.devices:
            return self._kind(word) is DeviceKind.HOST and not self._is_server(word)
        prefix = prefix_in(word)
        if prefix:
            return 0 < prefix.prefixlen < 32
        return word.endswith((LAN, PC_JOB)) and not self._is_server(word)

    def _kind(self, name: str) -> DeviceKind | None:
        kind: DeviceKind | None = self.blueprint.value("device.kind", device=self.devices[name.lower()])
        return kind

    def _is_server(self, end: str) -> bool:
        word = end.lower().removesuffix(LAN)
        if word in map(str.lower, self._stated_servers()):
            return True
        return word.endswith(SERVER_JOB) or (is_same_name(word, "server") and not self._is_known_name(word))

    def _stated_servers(self) -> list[str]:
        names = [each.scope.device for each in self.blueprint.all("device.role") if each.typed is Role.SERVER]
        names += [
            name
            for name in (*self.devices.values(), *self.all)
            if " " not in name and name.upper().startswith((SERVER, "SERVER"))
        ]
        return [name for name in dict.fromkeys(names) if name and name not in GROUPS]

    def _is_known_name(self, name: str) -> bool:
        known = [each.typed for key in ("vlan.name", "subnet.name") for each in self.blueprint.all(key)]
        known += [each.scope.lan for each in self.blueprint.stated if each.scope.lan]
        return name.lower() in self.devices or any(is_same_name(name, each) for each in known)

    def _named_hosts(self) -> Iterator[Statement]:
        """A device that only a rule names is added. A host that a rule names keeps a fixed address."""
        for end in self.all:
            is_word = end.lower() in (ANY, INTERNET, LANS, *GROUPS) or " " in end or prefix_in(end)
            if is_word or not end[0].isalpha() or not end.replace("-", "").replace("_", "").isalnum() or len(end) > 32:
                continue
            if end.lower() not in self.devices and not self.is_fixed:
                yield state("device.services", [], device=end)
            is_known = end.lower() in self.devices
            if self._kind(end) is DeviceKind.HOST if is_known else end.upper().startswith("PC") and not self.is_fixed:
                yield state("interface.dhcp", False, device=self.devices.get(end.lower(), end))

    def _vlans(self) -> Iterator[Statement]:
        """In a lab on VLANs, a LAN that is known only by its name is a VLAN."""
        stated = sorted({each.scope.vlan for each in self.blueprint.stated if each.scope.vlan})
        numbers = [int(end[5:]) for end in self.all if end.lower().startswith("vlan ") and end[5:].isdigit()]
        yield from (state("vlan.exists", True, vlan=number) for number in numbers if 0 < number < 4095)
        if not (stated or VLAN_TOPICS.intersection(asked_for(self.blueprint))) or self.is_fixed:
            return
        keys = ("vlan.name", "vlan.native", "vlan.management", "vlan.parking")
        spoken_for = {*numbers, *(each.scope.vlan for key in keys for each in self.blueprint.all(key))}
        free = (number for number in (*stated, *range(10, 1000, 10)) if number not in spoken_for)
        for name in dict.fromkeys(end[: -len(LAN)] for end in self.all if end.lower().endswith(LAN)):
            if name.isalpha() and not (self._is_known_name(name) or self._is_server(name)):
                spoken_for.add(number := next(free))
                yield state("vlan.name", name[:32], vlan=number)

    def _stated_prefixes(self, *keys: str) -> list[IPv4Network]:
        values = [each.typed for key in keys for each in self.blueprint.all(key)]
        return [each.network if isinstance(each, IPv4Interface) else IPv4Network(each) for each in values]

    def _inside_prefixes(self) -> list[IPv4Network]:
        prefixes = [prefix for end in self.all if (prefix := prefix_in(end)) and prefix.prefixlen >= 8]
        return [prefix for prefix in prefixes if not (prefix.is_multicast or prefix.is_loopback or prefix.is_reserved)]

    def _subnets(self) -> Iterator[Statement]:
        stated, prefixes = self._stated_prefixes(*PREFIX_KEYS, *BLOCK_KEYS), self._inside_prefixes()
        hosts = [each for each in stated if each.prefixlen == 32]
        for prefix in prefixes:
            others = [each for each in (*stated, *prefixes) if each != prefix and each.prefixlen < 32]
            if prefix.prefixlen >= LINK_LENGTH or prefix in stated:
                continue
            if prefix.prefixlen >= LAN_LENGTH:
                holding = [each for each in others if each.overlaps(prefix) and each.prefixlen >= LAN_LENGTH]
                if not any(each in stated or prefix.subnet_of(each) for each in holding):
                    yield state("network.subnets", prefix)
            elif any(prefix.overlaps(each) for each in (*others, *hosts)):
                continue
            elif (
                str(prefix) in self.translated and len(self.translated) == 1 and not self._stated_prefixes(*BLOCK_KEYS)
            ):
                yield state("network.lan_block", prefix)
            else:
                yield state("network.subnets", IPv4Network((prefix[256], LAN_LENGTH)))

    def _apart(self) -> Iterator[Statement]:
        """A PC that a rule sets against a prefix would otherwise be given that very prefix."""
        stated = self._stated_prefixes(*PREFIX_KEYS, *BLOCK_KEYS)
        if stated or self.blueprint.chosen or any(each.scope.vlan for each in self.blueprint.stated):
            return
        spare = (
            each
            for each in SPARE_BLOCK.subnets(new_prefix=LAN_LENGTH)
            if not any(map(each.overlaps, self._inside_prefixes()))
        )
        hosts = []
        for rule in (each.typed for each in self.blueprint.all("acl.rule")):
            for one, other in ((rule.source, rule.target), (rule.target, rule.source)):
                prefix = prefix_in(other or "")
                if one and one.startswith("PC") and prefix and prefix.prefixlen < 32:
                    hosts.append(one.removesuffix(" LAN"))
        for host, prefix in zip(dict.fromkeys(hosts), islice(spare, 1, None), strict=False):
            yield state("subnet.prefix", prefix, lan=host)

    def _addresses(self, ends: list[str]) -> list[IPv4Address]:
        usable = self._inside_prefixes()
        return [prefix[0] for end in ends if (prefix := prefix_in(end)) and prefix.prefixlen == 32 and prefix in usable]

    def _hosts_by_address(self) -> Iterator[Statement]:
        """An address that no device was given is a server's if it is a target, and otherwise a PC's."""
        given = self.blueprint.all("interface.address")
        taken = {getattr(each.typed, "ip", each.typed) for each in given}
        taken |= {each.typed for key in ("subnet.gateway", "device.gateway") for each in self.blueprint.all(key)}
        taken |= {each.typed.outside for each in self.blueprint.all("nat.static")}
        subnets = [
            each for each in (*self._stated_prefixes(*PREFIX_KEYS), *self._inside_prefixes()) if each.prefixlen < 31
        ]
        addressed = {each.scope.device for each in given}
        servers = [name for name in self._stated_servers() if name not in addressed and name not in self.all]
        targets = self._addresses(self.targets)
        used = {*self.devices, *map(str.lower, self.all)}
        for address in dict.fromkeys([*targets, *self._addresses(self.sources)]):
            around = [each for each in subnets if address in each and each.prefixlen >= LAN_LENGTH]
            subnet = around[0] if around else IPv4Network((address, LAN_LENGTH), strict=False)
            if address in taken or address in (subnet[0], subnet[-1]):
                continue
            if address in targets and servers:
                name = servers.pop(0)
            else:
                name = next(each for each in _names(SERVER if address in targets else "PC") if each.lower() not in used)
                used.add(name.lower())
                yield from _host(name, is_server=address in targets)
            yield state("interface.address", address, device=name)

    def _hosts_by_job(self) -> Iterator[Statement]:
        """One server can be "the web server". Two need names."""
        jobs = [end.lower() for end in self.all if end.lower().endswith(SERVER_JOB) and end.split()[0].isalpha()]
        names = list(dict.fromkeys(job.split()[0] for job in jobs))
        if len(names) > 1 and self.blueprint.value("network.count", group=Group.HOSTS) is None:
            for name in names:
                if not any(name[:4] in device for device in self.devices):
                    yield from _host(name.upper()[:32], is_server=True)


def _names(first: str) -> Iterator[str]:
    if first == SERVER:
        yield first
    yield from (f"{first}{number}" for number in count(2 if first == SERVER else 1))


def _host(name: str, *, is_server: bool) -> Iterator[Statement]:
    yield state("device.kind", DeviceKind.HOST, device=name)
    if is_server:
        yield state("device.role", Role.SERVER, device=name)

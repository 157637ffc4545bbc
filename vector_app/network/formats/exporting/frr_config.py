"""A config as frr.conf. The emulator's drivers write whatever does not depend on its quickened timers."""

import hashlib
import re
from collections.abc import Callable, Iterator
from ipaddress import IPv4Address

from vector_app.network.emulator import bgp_config
from vector_app.network.emulator.drivers.isis import weight_lines
from vector_app.network.emulator.drivers.rip import rip_stanzas
from vector_app.network.emulator.drivers.static import route_line
from vector_app.network.emulator.frr import Context, Stanzas
from vector_app.network.emulator.names import linux_name
from vector_app.network.emulator.ospf_lines import area_lines, process_lines
from vector_app.network.emulator.policy import FrrPolicy
from vector_app.network.emulator.redistribution import redistribution_lines
from vector_app.network.ios.config.base import Config, Interface
from vector_app.network.ios.config.bgp import Bgp, BgpProcess, Neighbor
from vector_app.network.ios.config.fhrp import Gateways, Group
from vector_app.network.ios.config.forwarding import DefaultGateway, routes_ipv4
from vector_app.network.ios.config.ipv6 import Ipv6Port
from vector_app.network.ios.config.isis import Isis, IsisPort, IsisProcess, Levels
from vector_app.network.ios.config.ospf import DEFAULT_HELLO, Ospf, OspfPort, OspfProcess
from vector_app.network.ios.config.ospf_areas import Authentication, Proof
from vector_app.network.ios.config.ospfv3 import Ospfv3, Ospfv3Port, Ospfv3Process
from vector_app.network.ios.config.rip import Rip
from vector_app.network.ios.config.static import StaticRoutes
from vector_app.network.lab.checks.fhrp import Protocol
from vector_app.network.lab.checks.routing import RouteSource

_NOT_PLAIN = re.compile(r"[^\w .,:/()@+=-]", re.ASCII)
_ONE_WORD = re.compile(r"[\w.,:/@+=$%&*!-]+", re.ASCII)


def vrid(group: Group) -> int:
    return (group.number - 1) % 255 + 1


class FrrConfig:
    def __init__(self, config: Config, present: list[Interface], reword: Callable[[str], str]) -> None:
        self._config, self._present, self._reword = config, present, reword
        self._stanzas: dict[Context, list[str]] = {(): []}
        self.daemons: set[str] = set()
        self.limits: list[str] = []
        self._basics()
        if ospf := config[Ospf].process:
            self._add("ospfd", self._ospf(ospf))
        if ospfv3 := config[Ospfv3].process:
            self._add("ospf6d", self._ospfv3(ospfv3))
        if rip := config[Rip].process:
            update, invalid, _, flush = rip.timers
            timers = (max(update, 5), max(invalid, 5), max(flush - invalid, 5))
            self._add("ripd", rip_stanzas(config, rip, list(filter(rip.runs_on, present)), timers))
        if (isis := config[Isis].process) and isis.net:
            self._add("isisd", self._isis(isis))
        if bgp := config[Bgp].process:
            self._add("bgpd", self._bgp(bgp))

    def lines(self, rename: Callable[[str], str]) -> Iterator[str]:
        yield from ("frr defaults traditional", f"hostname {self._config.hostname}", "!")
        for context, lines in self._stanzas.items():
            yield from (" " * (len(context) - 1) + rename(heading) for heading in context[-1:])
            for line in lines:
                is_typed = re.search(r"^description | password |-key ", line)
                yield " " * len(context) + (line if is_typed else rename(line))
            yield from [" exit-address-family"] * (len(context) > 1)
            yield "!"

    def _add(self, daemon: str, stanzas: Stanzas) -> None:
        self.daemons.add(daemon)
        for context, lines in stanzas.items():
            self._stanzas[context] = list(dict.fromkeys([*self._stanzas.get(context, ()), *lines]))

    def _basics(self) -> None:
        config, top = self._config, self._stanzas[()]
        top += ["no ip nht resolve-via-default", *map(route_line, config[StaticRoutes].routes)]
        if config[DefaultGateway].address and not routes_ipv4(config):
            top.append(f"ip route 0.0.0.0/0 {config[DefaultGateway].address}")
        for port in self._present:
            ipv6, lines = port[Ipv6Port], self._stanzas.setdefault(_context(port), [])
            if port.description:
                lines.append(f"description {_NOT_PLAIN.sub('_', self._reword(port.description))}")
                self.limits += ["a description has _ for its symbols"] * bool(_NOT_PLAIN.search(port.description))
            lines += [f"ip address {address}" for address in port.addresses]
            lines += [f"ipv6 address {address}" for address in ipv6.addresses]
            lines += [f"ipv6 address {ipv6.link_local}/64"] * bool(ipv6.link_local)
            self.limits += ["not expressed: EUI-64 addresses"] * bool(ipv6.eui_64_prefixes)
            lines += ["shutdown"] * port.shutdown
            for group in (group for group in port[Gateways].in_order() if group.address_on(port)):
                self._add("vrrpd", {_context(port): list(self._vrrp(group))})

    def _vrrp(self, group: Group) -> Iterator[str]:
        start = f"vrrp {vrid(group)}"
        yield from (f"{start} version 3", f"{start} priority {min(max(group.priority, 1), 254)}")
        yield from [f"no {start} preempt"] * (not group.preempt)
        yield f"{start} ip {group.address}"
        self.limits += ["HSRP runs as VRRP"] * (group.protocol is Protocol.HSRP)
        if group.tracks or group.authentication or group.hello_ms:
            self.limits.append("not expressed: a gateway group's tracking, timers and authentication")

    def _key(self, typed: str, length: int) -> str:
        if _ONE_WORD.fullmatch(typed):
            return typed
        self.limits.append("a key that FRR cannot take as one word is replaced by its hash")
        return hashlib.sha256(typed.encode()).hexdigest()[:length]

    def _authentication(self, proof: Proof) -> Iterator[str]:
        if proof.method is not Authentication.NONE:
            yield proof.method.line
        if proof.key and proof.method is Authentication.SIMPLE:
            yield f"authentication-key {self._key(proof.key, 8)}"
        elif proof.key:
            yield f"message-digest-key {proof.key_id} md5 {self._key(proof.key, 16)}"

    def _router_id(self, command: str, typed: IPv4Address | None) -> list[str]:
        """IOS's rule, since FRR would choose before the loopbacks exist."""
        usable = [(port.is_loopback, port.address.ip) for port in self._present if port.address and not port.shutdown]
        chosen = typed or (max(usable)[1] if usable else None)
        return [f"{command} router-id {chosen}"] if chosen else []

    def _ospf(self, process: OspfProcess) -> Stanzas:
        policy = FrrPolicy(self._config, "ospfd")
        router = [*self._router_id("ospf", process.router_id)]
        router += [line for line in area_lines(process) if "virtual-link" not in line]
        for number, area in process.areas.items():
            for peer, keys in area.virtual_links.items():
                options = ["", *self._authentication(keys.proof(process.area(0).authentication))]
                router += [f"area {number} virtual-link {peer} {option}".strip() for option in options]
        router += process_lines(process)
        router += redistribution_lines(self._config, RouteSource.OSPF, process.redistribution, policy)
        stanzas: dict[Context, list[str]] = {("router ospf",): router}
        for port in filter(process.runs_on, self._present):
            is_silent = port.is_loopback or port.name in process.passive
            lines = [*_ospf_port(port[OspfPort], process.cost_of(port), is_silent)]
            lines += [*self._authentication(process.proof_on(port)), f"area {int(process.area_of(port) or 0)}"]
            stanzas[_context(port)] = [f"ip ospf {line}" for line in lines]
            if port.is_loopback and port.address and port.address.network.prefixlen < 32:
                self.limits.append("OSPF advertises a loopback's subnet, where IOS would advertise a /32")
        return policy.ahead_of(stanzas)

    def _ospfv3(self, process: Ospfv3Process) -> Stanzas:
        router = self._router_id("ospf6", process.router_id)
        if process.originates_default:
            router.append(f"default-information originate{' always' * process.originates_always} metric 1")
        stanzas: dict[Context, list[str]] = {("router ospf6",): router}
        for port in self._present:
            if (area := port[Ospfv3Port].area) is not None:
                is_silent = port.is_loopback or port.name in process.passive
                lines = [
                    *_ospf_port(port[Ospfv3Port], process.cost_of(port), is_silent),
                    f"area {IPv4Address(int(area))}",
                ]
                stanzas[_context(port)] = [f"ipv6 ospf6 {line}" for line in lines]
        return stanzas

    def _isis(self, process: IsisProcess) -> Stanzas:
        policy, levels = FrrPolicy(self._config, "isisd"), process.is_type.numbers
        router = [f"is-type {process.is_type}", f"metric-style {process.metric_style}", f"net {process.net}"]
        outside = redistribution_lines(self._config, RouteSource.ISIS, process.redistribution, policy)
        router += [line for line in outside if any(f" level-{level}" in line for level in levels)]
        router += ["default-information originate ipv4 level-2 always"] * (process.originates_default and 2 in levels)
        stanzas: dict[Context, list[str]] = {("router isis 1",): router}
        for port in (port for port in self._present if process.runs_on(port) and process.levels_on(port)):
            own, lines = port[IsisPort], ["ip router isis 1", *weight_lines(process, port)]
            if process.is_type is Levels.BOTH and own.circuit_type is not Levels.BOTH:
                lines.append(f"isis circuit-type {own.circuit_type}")
            lines += ["isis network point-to-point"] * own.point_to_point
            stanzas[_context(port)] = lines + ["isis passive"] * (port.is_loopback or process.is_passive(port))
        return policy.ahead_of(stanzas)

    def _bgp(self, process: BgpProcess) -> Stanzas:
        policy, router = FrrPolicy(self._config, "bgpd"), f"router bgp {process.as_number}"
        neighbors = process.in_order()
        general = [
            *self._router_id("bgp", process.router_id),
            *bgp_config.LIKE_IOS,
            f"bgp default local-preference {process.local_preference}",
            *(f"bgp {option}" for option in sorted(process.bestpath)),
            *(f"neighbor {each.address} {line}" for each in neighbors for line in self._session(each)),
        ]
        family = bgp_config.family(self._config, process, neighbors, policy)
        return policy.ahead_of({(router,): general, (router, bgp_config.FAMILY): family})

    def _session(self, neighbor: Neighbor) -> Iterator[str]:
        yield from bgp_config.peering(neighbor)
        if neighbor.password:
            yield f"password {self._key(neighbor.password, 32)}"
        if neighbor.timers:
            yield "timers {} {}".format(*neighbor.timers)


def _context(port: Interface) -> Context:
    return (f"interface {linux_name(port.name)}",)


def _ospf_port(port: OspfPort | Ospfv3Port, cost: int, is_silent: bool) -> Iterator[str]:
    yield f"cost {cost}"
    if port.priority != 1:
        yield f"priority {port.priority}"
    if port.hello != DEFAULT_HELLO or port.typed_dead:
        yield from (f"hello-interval {port.hello}", f"dead-interval {port.dead}")
    if port.network_type:
        yield f"network {port.network_type}"
    if is_silent:
        yield "passive"

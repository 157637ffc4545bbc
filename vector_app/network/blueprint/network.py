"""A resolved network. Topics teach on it, and cannot change it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, wraps
from random import Random
from typing import Any, TypeVar

from vector_app.network.blueprint.blueprint import Blueprint, S, merged
from vector_app.network.blueprint.elements import DEFAULT_VLAN, Cable, Device, Interface, Port, Purpose, Site, Subnet
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.sections import Role
from vector_app.network.blueprint.statements import Group, Scope, Statement
from vector_app.network.lab import ports
from vector_app.network.lab.topology import BUILT_IN_PORTS, DeviceKind

T = TypeVar("T")
Thing = Device | Port | Interface | Subnet
FAST_ETHERNET_PORTS = 24


@dataclass(frozen=True, eq=False)
class Network:
    blueprint: Blueprint
    """With all that was chosen in it, so resolving it again gives this network."""
    needs: Needs
    seed: int
    devices: tuple[Device, ...]
    cables: tuple[Cable, ...]
    subnets: tuple[Subnet, ...]
    sites: tuple[Site, ...]
    versions: tuple[int, ...]
    """The IP versions that the lab uses: 4, 6 or both."""
    notes: tuple[str, ...] = ()
    """Choices that the person who asked should hear about."""
    derived: dict[object, Any] = field(default_factory=dict, repr=False)

    # Devices.

    def device(self, name: str) -> Device | None:
        return next((device for device in self.devices if device.name.lower() == name.lower()), None)

    def in_group(self, group: Group) -> list[Device]:
        if group is Group.EDGE:
            return self.edges
        return [device for device in self.devices if device.is_in(group)]

    @cached_property
    def providers(self) -> list[Device]:
        """The routers, or the host, beyond the uplinks. They are set up from the start."""
        return list(dict.fromkeys(uplink.members[0].device for uplink in self.uplinks))

    @cached_property
    def routers(self) -> list[Device]:
        """The routers and multilayer switches that are not a provider's."""
        return [device for device in self.devices if device.routes and device not in self.providers]

    @property
    def edges(self) -> list[Device]:
        """The routers that face a provider, or else those that were called so."""
        facing = [member.device for uplink in self.uplinks for member in uplink.members[1:] if member.device.routes]
        return list(dict.fromkeys(facing)) or [device for device in self.devices if device.role is Role.EDGE]

    @property
    def managed(self) -> list[Device]:
        """The learner's own IOS devices."""
        kinds = (DeviceKind.ROUTER, DeviceKind.SWITCH)
        return [device for device in self.devices if device.kind in kinds and device not in self.providers]

    # Subnets.

    def having(self, *purposes: Purpose) -> list[Subnet]:
        return [subnet for subnet in self.subnets if subnet.purpose in purposes]

    @property
    def lans(self) -> list[Subnet]:
        return self.having(Purpose.LAN)

    @property
    def links(self) -> list[Subnet]:
        return self.having(Purpose.LINK)

    @property
    def uplinks(self) -> list[Subnet]:
        """The provider's end is each one's first member."""
        return self.having(Purpose.UPLINK)

    @property
    def internet(self) -> Interface | None:
        """What stands for the Internet: a server, a provider's loopback, or a second address of a provider's host."""
        beyond = self.having(Purpose.INTERNET)
        servers = [host for subnet in beyond for host in subnet.hosts]
        loopbacks = [subnet.members[0] for subnet in beyond if len(subnet.members) == 1]
        return next(iter([*servers, *loopbacks]), None)

    def interfaces(self, device: Device, *purposes: Purpose) -> list[Interface]:
        subnets = self.having(*purposes) if purposes else self.subnets
        return [member for subnet in subnets for member in subnet.members if member.device == device]

    def subnets_called(self, name: str) -> list[Subnet]:
        """By a name, a prefix, `VLAN 10`, a host that is on it, or a router or switch that it is behind."""
        found = []
        for subnet in self.subnets:
            names = (subnet.name, str(subnet.network), str(subnet.ipv6_network), f"vlan {subnet.vlan}")
            if name.lower() in map(str.lower, names):
                found.append(subnet)
        if found or not (device := self.device(name)):
            return found
        candidates = self.subnets if device.is_host else self.lans
        return [subnet for subnet in candidates if subnet.on(device) or device in subnet.switches]

    # Cables.

    @cached_property
    def _cable_at(self) -> dict[Port, Cable]:
        return {port: cable for cable in self.cables for port in (cable.a, cable.b)}

    def cable_at(self, port: Port) -> Cable | None:
        return self._cable_at.get(port)

    def far_end(self, port: Port) -> Port | None:
        if not (cable := self.cable_at(port)):
            return None
        return cable.b if cable.a == port else cable.a

    def spare_ports(self, device: Device) -> list[Port]:
        """The ports with no cable. A switch that uses any FastEthernet port has 24, and two GigabitEthernet ones."""
        cabled = {port.name for port in self._cable_at if port.device == device}
        names = set(cabled)
        for statement in self.blueprint.stated:
            port, is_here = statement.scope.port, statement.scope.device == device.name
            if port and (is_here or (device.is_switch and not statement.scope.device)) and ports.is_physical(port):
                names.add(port)
        if device.kind not in BUILT_IN_PORTS:
            return []
        if device.is_switch and any(name.startswith("FastEthernet0/") for name in names):
            names |= {f"FastEthernet0/{number}" for number in range(1, FAST_ETHERNET_PORTS + 1)}
            names |= {"GigabitEthernet0/1", "GigabitEthernet0/2"}
        elif all(name.startswith("GigabitEthernet0/") and name.count("/") == 1 for name in names):
            names |= {f"GigabitEthernet0/{number}" for number in range(BUILT_IN_PORTS[device.kind])}
        return [Port(device, name) for name in sorted(names - cabled, key=ports.sort_key)]

    def site_of(self, thing: Device | Subnet) -> Site | None:
        return next((site for site in self.sites if thing in site.switches or thing in site.subnets), None)

    # Settings.

    def settings(self, model: type[S], *things: Thing, vlan: int | None = None, item: object = None) -> S:
        """The model with what was stated for these things, or for anything wider. The narrowest scope wins."""
        prefix = f"{model.section}."
        statements = [each for each in self.blueprint.stated if each.key.startswith(prefix)]
        applying = [each for each in statements if self.covers(each.scope, *things, vlan=vlan, item=item)]
        return merged(model, sorted(applying, key=lambda statement: statement.scope.rank))

    def stated(self, key: str) -> list[Statement]:
        return self.blueprint.all(key)

    def covers(self, scope: Scope, *things: Thing, vlan: int | None = None, item: object = None) -> bool:
        """Whether each part of the scope is true of these things. A subnet alone stands for any of its members."""
        if scope.item is not None and scope.item.lower() != str(item).lower():
            return False
        if len(things) == 1 and isinstance(subnet := things[0], Subnet):
            choices: list[tuple[Thing, ...]] = [(member,) for member in subnet.members]
            choices += [(switch, subnet) for switch in subnet.switches]
            return any(self._covers(scope, each, vlan) for each in choices)
        return self._covers(scope, things, vlan)

    def _covers(self, scope: Scope, things: tuple[Thing, ...], vlan: int | None) -> bool:
        devices: list[Device] = []
        names: list[str] = []
        peers: list[Device] = []
        subnets: list[Subnet] = []
        for thing in things:
            if isinstance(thing, Device):
                devices.append(thing)
            elif isinstance(thing, Subnet):
                subnets.append(thing)
                peers += [member.device for member in thing.members]
            elif isinstance(thing, Interface):
                devices.append(thing.device)
                names += [thing.name, thing.port.name]
                subnets.append(thing.subnet)
                peers += [member.device for member in thing.subnet.members if member is not thing]
                peers += thing.subnet.switches
            else:
                devices.append(thing.device)
                names.append(thing.name)
                if far := self.far_end(thing):
                    peers.append(far.device)
                    subnets += [each.subnet for each in self.interfaces(far.device) if each.name == far.name]
        vlans = [vlan] if vlan else [subnet.vlan or DEFAULT_VLAN for subnet in subnets if subnet.switches]
        return (
            (scope.device is None or any(device.name == scope.device for device in devices))
            and (scope.group is None or any(device in devices for device in self.in_group(scope.group)))
            and (scope.port is None or scope.port in names)
            and (scope.peer is None or any(peer.name == scope.peer for peer in peers))
            and (scope.vlan is None or scope.vlan in vlans)
            and (scope.lan is None or any(subnet in subnets for subnet in self.subnets_called(scope.lan)))
        )

    def devices_in(self, scope: Scope) -> list[Device]:
        """The device or the group that a scope names, and none if it names neither."""
        if scope.device:
            return [device for device in self.devices if device.name == scope.device]
        return self.in_group(scope.group) if scope.group else []

    # Choices.

    def random(self, purpose: str) -> Random:
        """Each purpose has its own stream, so one topic's choices never shift another's."""
        return Random(f"{self.seed} {purpose}")

    def variant(self, purpose: str, choices: "list[T] | tuple[T, ...]") -> T:
        """Seed 0 gets the first, which is what a textbook would have."""
        return self.random(purpose).choice(choices) if self.seed else choices[0]


def derived(function: Callable[[Network], T]) -> Callable[[Network], T]:
    """Works something out once for each network, such as which protocol runs where."""

    @wraps(function)
    def once(network: Network) -> T:
        if function not in network.derived:
            network.derived[function] = function(network)
        result: T = network.derived[function]
        return result

    return once

from collections.abc import Iterator

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.elements import DEFAULT_VLAN, Device, Interface, Port
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.network import Network
from vector_app.network.blueprint.statements import Group, Scope, Statement, state
from vector_app.network.ios.config.vlans import ALL_VLANS
from vector_app.network.lab import ports
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.system import Configured
from vector_app.network.lab.spec import ImpossibleSpec
from vector_app.network.lab.tasks import Step, Task
from vector_app.network.topics.composer.steps import (
    Pair,
    by_device,
    configure,
    configure_interface,
    on_interface,
    pings,
    run,
)
from vector_app.network.topics.composer.topic import Phase, PossibleFault, Topic
from vector_app.network.topics.inter_vlan.faults import ADDRESSED, gateway_faults
from vector_app.network.topics.inter_vlan.gateways import (
    TOPIC,
    across,
    gateway_lines,
    gateways,
    is_subinterface,
    multilayer_switches,
    native_of,
    native_subinterfaces,
    routed_ports,
    serves,
    tagging,
    taught_ports,
)
from vector_app.network.topics.inter_vlan.settings import InterVlanSettings
from vector_app.network.topics.switching import request
from vector_app.network.topics.switching.hosts import vlan_of
from vector_app.network.topics.switching.lines import ENCAPSULATION, NONEGOTIATE, allowed_line, lacks_line, native_line
from vector_app.network.topics.switching.trunks import Trunk, is_for_trunk_topic, trunks

IP_ROUTING = "ip routing"


def _trace(pairs: list[Pair]) -> list[Step]:
    return [run(a.device, f"traceroute {b.ip}") for a, b in pairs[:1]]


def _stick_lines(trunk: Trunk) -> list[str]:
    lines = [ENCAPSULATION, trunk.mode_line]
    if trunk.native != DEFAULT_VLAN:
        lines.append(native_line(trunk.native))
    if trunk.allowed:
        lines.append(allowed_line(trunk.allowed))
    if trunk.nonegotiate:
        lines.append(NONEGOTIATE)
    return lines


def _tagged_vlans(blueprint: Blueprint) -> Iterator[Statement]:
    """By custom a subinterface has the number of its VLAN."""
    for statement in blueprint.all("inter_vlan.port"):
        tag = int(statement.typed.partition(".")[2] or 0)
        if tag in ALL_VLANS:
            yield state("vlan.exists", True, statement.quote, vlan=tag)


class InterVlan(Topic):
    id = TOPIC
    order = Phase.ADDRESSING + 10

    def needs(self, blueprint: Blueprint) -> Needs:
        stated = blueprint.anywhere(InterVlanSettings)
        if stated.stick is False and stated.svi is False and not stated.legacy:
            raise ImpossibleSpec(self.phrase("no_way_left"))
        has_no_router = blueprint.value("network.count", group=Group.ROUTERS) == 0
        is_on_switch = stated.svi or (not stated.legacy and (stated.stick is False or has_no_router))
        return request.with_vlans(blueprint) | Needs(
            routers=1,
            usual_routers=1,
            vlan_gateway=True,
            multilayer=bool(is_on_switch),
            stick=not is_on_switch and not stated.legacy and bool(stated.stick or stated.port or stated.svi is False),
            router_port_per_vlan=bool(stated.legacy) and not is_on_switch,
            routing=True,
            stick_ports=tuple(
                Scope(device=each.scope.device, port=ports.parent(each.typed))
                for each in blueprint.all("inter_vlan.port")
            ),
            topics=("vlan",),
            implied=tuple(_tagged_vlans(blueprint)),
        )

    def is_needed(self, network: Network) -> bool:
        return bool(gateways(network) or multilayer_switches(network))

    def setup(self, network: Network) -> Iterator[Step]:
        for port in routed_ports(network):
            if port not in taught_ports(network):
                yield configure_interface(port, "no switchport")
        for switch in multilayer_switches(network):
            if switch in network.providers:
                yield configure(switch, IP_ROUTING)
        for interface in filter(is_subinterface, gateways(network)):
            native = native_of(network, interface)
            tags = [vlan_of(each) for each in gateways(network) if each.port == interface.port]
            if vlan_of(interface) == DEFAULT_VLAN and native not in tags and not native_subinterfaces(network):
                # A router takes VLAN 1 to be untagged until it is told of another native VLAN.
                untagged = Port(interface.device, f"{interface.port.name}.{native}")
                yield configure_interface(untagged, tagging(native, native))

    def tasks(self, network: Network) -> Iterator[Task]:
        sticks = [trunk for trunk in trunks(network) if not is_for_trunk_topic(network, trunk)]
        if sticks:
            yield self._sticks(network, sticks)
        if subinterfaces := list(filter(is_subinterface, gateways(network))):
            yield from self._in_two_parts("subinterfaces", network, subinterfaces)
        if untagged := native_subinterfaces(network):
            yield self._native(network, untagged)
        if legacy := [port for port in taught_ports(network) if not port.device.is_multilayer]:
            yield from self._in_two_parts("router-ports", network, legacy)
        svis = [each for each in gateways(network) if not is_subinterface(each)]
        if svis and 4 in network.versions:
            yield from self._in_two_parts("svis", network, svis)
        if switches := [switch for switch in multilayer_switches(network) if switch not in network.providers]:
            yield self._routing(network, switches, [] if 4 in network.versions else svis)
        if routed := [port for port in taught_ports(network) if port.device.is_multilayer]:
            yield self.task(
                "routed-ports",
                network,
                steps=by_device((port.device, on_interface(port, *gateway_lines(network, port))) for port in routed),
                checks=[check for port in routed for check in serves(network, port)],
                verify=[run(routed[0].device, ADDRESSED)],
                ports=routed,
            )

    def _sticks(self, network: Network, sticks: list[Trunk]) -> Task:
        steps: list[Step] = []
        checks: list[Check] = []
        addressed = {each.port for subnet in network.subnets for each in subnet.routers if not each.is_on_vlan}
        for trunk in sticks:
            steps.append(configure_interface(trunk.end.port, *_stick_lines(trunk)))
            steps.append(configure_interface(trunk.far.port, "no shutdown"))
            native = None if trunk.native == DEFAULT_VLAN else trunk.native
            details = {"mode": "trunk", "native": native, "nonegotiate": trunk.nonegotiate}
            checks.append(trunk.check.model_copy(update=details))
            if trunk.far.port not in addressed:
                checks.append(lacks_line(trunk.far.port, "ip address"))
        verify = [run(sticks[0].end.device, "show interfaces trunk")]
        return self.task(
            "trunk", network, steps=steps, checks=checks, verify=verify, sticks=sticks, addressed=addressed
        )

    def _native(self, network: Network, untagged: dict[Port, int]) -> Task:
        lines = {port: tagging(vlan, vlan) for port, vlan in untagged.items()}
        return self.task(
            "native-subinterface",
            network,
            steps=[configure_interface(port, line) for port, line in lines.items()],
            checks=[
                Configured(device=port.device.name, line=line, under=f"interface {port.name}")
                for port, line in lines.items()
            ],
            verify=[run(next(iter(untagged)).device, "show running-config | include encapsulation")],
            untagged=untagged,
        )

    def _in_two_parts(self, key: str, network: Network, interfaces: list[Interface]) -> Iterator[Task]:
        """First one gateway and then the rest, after which a router routes between them."""
        routers = dict.fromkeys(each.device for each in interfaces if not each.device.is_multilayer)
        between = [pair for router in routers for pair in across(network, router)]
        for part, pairs in ((interfaces[:1], []), (interfaces[1:], between)):
            if not part:
                continue
            typed = []
            for interface in part:
                if is_subinterface(interface) and not self._is_stick(network, interface.port):
                    typed.append((interface.device, on_interface(interface.port, "no shutdown")))
                typed.append((interface.device, on_interface(interface, *gateway_lines(network, interface))))
            is_first = part[0] is interfaces[0]
            yield self.task(
                key,
                network,
                suffix=vlan_of(part[0]) if is_first or vlan_of(part[0]) != vlan_of(interfaces[0]) else "rest",
                steps=by_device(typed),
                checks=[*(check for interface in part for check in serves(network, interface)), *pings(pairs)],
                verify=[run(part[0].device, ADDRESSED), *_trace(pairs)] if 4 in network.versions else [],
                ports=part,
                devices=list(dict.fromkeys(interface.device for interface in part)),
                vlans={interface: vlan_of(interface) for interface in part},
                natives={interface: native_of(network, interface) for interface in part},
                is_first=is_first,
                routes=bool(pairs),
            )

    def _is_stick(self, network: Network, port: Port) -> bool:
        return any(trunk.far.port == port for trunk in trunks(network))

    def _routing(self, network: Network, switches: list[Device], bare_svis: list[Interface]) -> Task:
        """In a lab with no IPv4 the SVIs are made here, since there is nothing more to them yet."""
        pairs = [pair for switch in switches for pair in across(network, switch)]
        typed = [(svi.device, on_interface(svi, "no shutdown")) for svi in bare_svis]
        typed += [(switch, [IP_ROUTING]) for switch in switches]
        checks: list[Check] = [Configured(device=switch.name, line=IP_ROUTING) for switch in switches]
        checks += [check for svi in bare_svis for check in serves(network, svi)]
        first = next((each.device for each in gateways(network) if each.device in switches), switches[0])
        return self.task(
            "routing",
            network,
            steps=by_device(typed),
            checks=[*pings(pairs), *checks],
            verify=[] if bare_svis else [run(first, "show ip route connected | begin Gateway"), *_trace(pairs)],
            switches=switches,
            svis=bare_svis,
            routes=bool(pairs),
        )

    def faults(self, network: Network) -> Iterator[PossibleFault]:
        return gateway_faults(self, network)

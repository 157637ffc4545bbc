from collections.abc import Iterator
from typing import Any

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.elements import DEFAULT_VLAN, Device, Interface, Port
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.network import Network
from vector_app.network.blueprint.sections import Use
from vector_app.network.blueprint.statements import state
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.discovery import Discovered
from vector_app.network.lab.checks.switching import Trunking, VlanExists
from vector_app.network.lab.spec import ImpossibleSpec
from vector_app.network.lab.tasks import Task
from vector_app.network.topics.composer.steps import by_device, configure, configure_interface, on_interface, run
from vector_app.network.topics.composer.topic import Phase, PossibleFault, Topic
from vector_app.network.topics.switching import request
from vector_app.network.topics.switching.hosts import are_switched_together, broadcasts, crossings, mates, sample_ping
from vector_app.network.topics.switching.lines import (
    ENCAPSULATION,
    NONEGOTIATE,
    allowed_line,
    create_vlan,
    native_line,
    on_ports,
)
from vector_app.network.topics.switching.trunks import Trunk, is_for_trunk_topic, trunks
from vector_app.network.topics.trunk.faults import trunk_faults
from vector_app.network.topics.trunk.settings import TrunkMode
from vector_app.network.topics.vlan.lesson import vlans_to_create

MOST_IMPLIED_VLANS = 8


def _is_trunk(port: Port, **details: Any) -> Trunking:
    return Trunking(device=port.device.name, interface=port.name, **details)


class Trunks(Topic):
    id = "trunk"
    order = Phase.SWITCHING + 10

    def needs(self, blueprint: Blueprint) -> Needs:
        named = {vlan for statement in blueprint.all("trunk.allowed") for vlan in statement.typed}
        natives = request.vlans_with(blueprint, "vlan.native")
        natives |= {statement.typed for statement in blueprint.all("trunk.native_vlan")}
        implied = []
        if len(named) <= MOST_IMPLIED_VLANS:
            for vlan in sorted(named - natives - {DEFAULT_VLAN}):
                implied.append(state("vlan.exists", True, blueprint.all("trunk.allowed")[0].quote, vlan=vlan))
        is_plain = not (request.is_handout(blueprint) or natives or named)
        return request.with_vlans(blueprint) | Needs(
            switches=1 if request.has_one_switch(blueprint) else 2,
            usual_switches=2,
            native_vlan=is_plain or any(each.key == "vlan.native" for each in blueprint.chosen),
            trunk_ports=request.ports_named(request.in_section(blueprint, "trunk")),
            topics=("vlan",),
            implied=tuple(implied),
        )

    def is_needed(self, network: Network) -> bool:
        return any(not trunk.is_stick for trunk in trunks(network))

    def blocks(self, network: Network, source: Interface, target: Interface, port: int | None) -> bool:
        if not network.stated("trunk.allowed"):
            return False
        if source.subnet is target.subnet:
            return not are_switched_together(network, source, target)
        ends = [end for end in (source, target) if not end.device.routes]
        return not all(are_switched_together(network, end, way) for end in ends for way in end.subnet.routers)

    def tasks(self, network: Network) -> Iterator[Task]:
        own = [trunk for trunk in trunks(network) if is_for_trunk_topic(network, trunk)]
        if not own:
            if self.id in network.blueprint.topics(Use.TAUGHT) and network.needs.teaches == (self.id,):
                raise ImpossibleSpec(self.phrase("no_trunk"))
            return
        ends = {port: trunk for trunk in own for port in self._ports(network, trunk)}
        if self._has_lldp(network) and not own[0].is_stick:
            yield self._neighbours(network, own)
        yield self._trunks(network, ends)
        if tagged := {port: trunk for port, trunk in ends.items() if trunk.native != DEFAULT_VLAN}:
            yield self._native(network, tagged, is_all=len(tagged) == len(ends))
        if limited := {port: trunk for port, trunk in ends.items() if trunk.allowed}:
            yield self._allowed(network, limited, is_all=len(limited) == len(ends))
        if quiet := [port for port, trunk in ends.items() if trunk.nonegotiate]:
            yield self.task(
                "dtp",
                network,
                steps=on_ports((port, [NONEGOTIATE]) for port in quiet),
                checks=[_is_trunk(port, nonegotiate=True) for port in quiet],
                verify=[run(quiet[0].device, f"show interfaces {quiet[0].name} switchport")],
                ends=quiet,
            )

    def _ports(self, network: Network, trunk: Trunk) -> list[Port]:
        """A channel is configured as one port only if it is there from the start."""
        if self.is_lesson(network) and "etherchannel" not in network.needs.teaches:
            return [trunk.end.port]
        return list(trunk.end.members)

    def _has_lldp(self, network: Network) -> bool:
        blueprint, stated = network.blueprint, network.blueprint.value("trunk.lldp")
        if stated is not None:
            return bool(stated)
        return self.is_lesson(network) and not request.is_detailed(blueprint, "trunk")

    def _neighbours(self, network: Network, own: list[Trunk]) -> Task:
        switches = sorted({trunk.end.device for trunk in own}, key=network.devices.index)
        pairs = dict.fromkeys((trunk.end.device, trunk.far.device) for trunk in own)
        return self.task(
            "neighbors",
            network,
            steps=[configure(switch, "lldp run") for switch in switches],
            checks=[Discovered(device=near.name, neighbor=far.name, protocol="lldp") for near, far in pairs],
            verify=[run(switches[0], f"show {protocol} neighbors") for protocol in ("cdp", "lldp")],
            switches=switches,
        )

    def _trunks(self, network: Network, ends: dict[Port, Trunk]) -> Task:
        routers = [trunk.far.port for trunk in ends.values() if trunk.is_stick]
        pairs = crossings(network)
        by_mode: dict[TrunkMode, list[Port]] = {}
        for port, trunk in ends.items():
            by_mode.setdefault(trunk.mode, []).append(port)
        return self.task(
            "trunks",
            network,
            steps=[
                *on_ports((port, [ENCAPSULATION, trunk.mode_line]) for port, trunk in ends.items()),
                *(configure_interface(router, "no shutdown") for router in routers),
            ],
            checks=[*(_is_trunk(port, mode=trunk.mode.keywords) for port, trunk in ends.items()), *broadcasts(pairs)],
            verify=[run(next(iter(ends)).device, "show interfaces trunk"), *sample_ping(network, pairs)],
            by_mode=by_mode,
            first_mode=next(iter(by_mode)),
            routers=routers,
            crosses=bool(pairs),
        )

    def _native(self, network: Network, ends: dict[Port, Trunk], *, is_all: bool) -> Task:
        missing: dict[tuple[Device, int], str] = {}
        by_vlan: dict[int, list[Port]] = {}
        for port, trunk in ends.items():
            by_vlan.setdefault(trunk.native, []).append(port)
            if trunk.native not in vlans_to_create(network, trunk.site):
                missing[port.device, trunk.native] = trunk.site.vlans.get(trunk.native, "")
        first = next(iter(ends))
        checks: list[Check] = [_is_trunk(port, native=trunk.native) for port, trunk in ends.items()]
        checks += [VlanExists(device=each.name, vlan=vlan, name=name or None) for (each, vlan), name in missing.items()]
        typed = [(switch, create_vlan(vlan, name)) for (switch, vlan), name in missing.items()]
        typed += [(port.device, on_interface(port, native_line(trunk.native))) for port, trunk in ends.items()]
        return self.task(
            "native",
            network,
            steps=by_device(typed),
            checks=checks,
            verify=[run(first.device, f"show interfaces {first.name} switchport")],
            by_vlan=by_vlan,
            new={vlan: name for (_, vlan), name in missing.items()},
            is_uniform=is_all and len(by_vlan) == 1,
            native=ends[first].native,
        )

    def _allowed(self, network: Network, ends: dict[Port, Trunk], *, is_all: bool) -> Task:
        by_list: dict[tuple[int, ...], list[Port]] = {}
        for port, trunk in ends.items():
            by_list.setdefault(trunk.allowed, []).append(port)
        pairs = crossings(network)
        stopped = [pair for pair in mates(network, apart=True) if pair not in pairs]
        return self.task(
            "allowed",
            network,
            steps=on_ports((port, [allowed_line(trunk.allowed)]) for port, trunk in ends.items()),
            checks=[
                *(_is_trunk(port, allowed=list(trunk.allowed)) for port, trunk in ends.items()),
                *broadcasts(pairs),
                *broadcasts(stopped, succeeds=False),
            ],
            verify=[run(next(iter(ends)).device, "show interfaces trunk")],
            by_list=by_list,
            is_uniform=is_all and len(by_list) == 1,
        )

    def notes(self, network: Network) -> Iterator[str]:
        for subnet in network.subnets if network.stated("trunk.allowed") else ():
            if not all(are_switched_together(network, subnet.members[0], each) for each in subnet.members):
                yield self.phrase("split_vlan", vlan=subnet.vlan)

    def faults(self, network: Network) -> Iterator[PossibleFault]:
        for trunk in trunks(network):
            if is_for_trunk_topic(network, trunk):
                yield from trunk_faults(self, network, trunk)

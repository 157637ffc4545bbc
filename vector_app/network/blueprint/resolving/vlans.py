"""Which VLANs there are, what each is for, and which one each host is in."""

import re
from dataclasses import dataclass, field

from vector_app.network.blueprint.elements import DEFAULT_VLAN
from vector_app.network.blueprint.resolving.addresses import Prefix, vlan_of
from vector_app.network.blueprint.resolving.islands import Island
from vector_app.network.blueprint.resolving.layout import Layout, Node
from vector_app.network.blueprint.resolving.request import Request, say, words
from vector_app.network.blueprint.sections import Design
from vector_app.network.blueprint.statements import Conflict, Statement
from vector_app.network.lab import ports

RESERVED = range(1002, 1006)
USUAL_COUNT = 2


@dataclass
class VlanPlan:
    names: dict[int, str] = field(default_factory=dict)
    """Every VLAN that the switches need, but VLAN 1."""
    for_hosts: list[int] = field(default_factory=list)
    native: int = DEFAULT_VLAN
    management: int | None = None
    parking: int | None = None


def stated_vlans(request: Request) -> dict[int, Statement]:
    """Every VLAN that anything speaks of, but those that it says are not to exist."""
    found: dict[int, Statement] = {}
    for statement in request.statements:
        port = statement.scope.port or ""
        mentioned = [statement.scope.vlan, statement.typed if statement.key == "interface.vlan" else None]
        if ports.family(port) == "Vlan" and ports.number(port).isdigit():
            mentioned.append(int(ports.number(port)))
        for vlan in filter(None, mentioned):
            found.setdefault(vlan, statement)
    for statement in request.all("vlan.exists"):
        if not statement.typed:
            found.pop(statement.scope.vlan or 0, None)
    return found


def wants_vlans(request: Request) -> bool:
    needs = request.needs
    if needs.vlans or needs.vlan_gateway or request.value("network.vlan_count"):
        return True
    has_subinterfaces = any("." in (each.scope.port or "") for each in request.all("interface.address"))
    is_campus = request.design in (Design.COLLAPSED_CORE, Design.THREE_TIER) and not needs.isolated_vlans
    return has_subinterfaces or is_campus or any(vlan != DEFAULT_VLAN for vlan in stated_vlans(request))


def plan_vlans(layout: Layout) -> VlanPlan:
    request, plan = layout.request, VlanPlan()
    if not wants_vlans(request):
        return plan
    stated = stated_vlans(request)
    for address in layout.addresses:
        if address.vlan:
            stated.setdefault(address.vlan, address.statement)
    for vlan, statement in stated.items():
        if vlan in RESERVED or vlan > 4094:
            raise Conflict(say("reserved_vlan", vlan=vlan), statement)
    earlier_native = [each.scope.vlan for each in request.chosen("vlan.native")]
    earlier = [each.scope.vlan or 0 for each in request.chosen("vlan.exists") if each.scope.vlan not in earlier_native]
    dropped = {each.scope.vlan for each in request.all("vlan.exists") if not each.typed}
    ids = [vlan for vlan in dict.fromkeys([*earlier, *stated]) if vlan not in dropped]
    names = {each.scope.vlan or 0: each.typed for each in (*request.chosen("vlan.name"), *request.all("vlan.name"))}
    plan.native = _used_as(request, "native", ids, names) or DEFAULT_VLAN
    plan.parking = _used_as(request, "parking", ids, names)
    plan.management = _used_as(request, "management", ids, names if request.needs.management else {})
    plan.for_hosts = _for_hosts(layout, plan, ids)
    ids += [vlan for vlan in plan.for_hosts if vlan not in ids]
    if request.needs.native_vlan and plan.native == DEFAULT_VLAN and DEFAULT_VLAN not in stated:
        natives = [vlan for vlan in range(99, 80, -1) if vlan not in ids]
        natives = [vlan for vlan in earlier_native if vlan and vlan not in ids] or natives[:9]
        plan.native = request.variant("native vlan", natives)
        ids.append(plan.native)
    _name(request, plan, sorted(ids), names)
    return plan


def _used_as(request: Request, use: str, ids: list[int], names: dict[int, str]) -> int | None:
    stated = [each for each in request.all(f"vlan.{use}") if each.typed and each.scope.vlan]
    vlans = list(dict.fromkeys(each.scope.vlan for each in stated))
    if use == "native" and len(vlans) > 1:
        raise Conflict(say("two_natives", first=vlans[0], second=vlans[1]), *stated)
    called_so = [vlan for vlan in ids if re.match(words("vlan_uses")[use], names.get(vlan, ""), re.IGNORECASE)]
    return next(iter([*vlans, *called_so]), None)


def _for_hosts(layout: Layout, plan: VlanPlan, ids: list[int]) -> list[int]:
    request = layout.request
    peopled = {each.typed for each in request.all("interface.vlan")} - {plan.parking}
    peopled |= {each.vlan for each in layout.addresses if each.node.is_host}
    on_switches_only = {each.vlan for each in layout.addresses if each.is_svi and not each.node.is_multilayer}
    special = {plan.native, plan.parking, plan.management, DEFAULT_VLAN, *on_switches_only}
    vlans = [vlan for vlan in ids if vlan in peopled or vlan not in special]
    counted = request.value("network.vlan_count")
    least = max(request.needs.vlans, 1) if vlans or plan.management else max(request.needs.vlans, USUAL_COUNT)
    if counted:
        stated = stated_vlans(request)
        for vlan in [each for each in reversed(vlans) if each not in stated][: max(len(vlans) - counted, 0)]:
            vlans.remove(vlan)
            ids.remove(vlan)
        least = max(counted - sum(vlan in stated for vlan in ids if vlan not in vlans), 1)
    least = max(
        least,
        len({each.network for each in layout.addresses if each.node.is_host and each.network.version == 4}) * (not ids),
    )
    if (
        len(vlans) < least
        and plan.management
        and plan.management not in vlans
        and request.value("subnet.prefix", vlan=plan.management)
    ):
        vlans.append(plan.management)
    taken = [*ids, *(each.scope.vlan for each in request.all("vlan.exists"))]
    spare = [vlan for vlan in range(10, 100, 10) if vlan not in taken]
    if request.seed:
        request.random("vlans").shuffle(spare)
    spare += [vlan for vlan in range(100, 500, 10) if vlan not in taken]
    return sorted([*vlans, *spare[: max(least - len(vlans), 0)]])


def _name(request: Request, plan: VlanPlan, ids: list[int], given: dict[int, str]) -> None:
    taken = {name.upper() for vlan, name in given.items() if vlan in ids}
    spare = [name for name in words("vlan_names") if name not in taken]
    if request.seed:
        request.random("vlan names").shuffle(spare)
    by_use = {plan.native: "NATIVE", plan.parking: "UNUSED", plan.management: "MANAGEMENT"}
    for vlan in (each for each in ids if each != DEFAULT_VLAN):
        usual = None if vlan in plan.for_hosts and vlan != plan.management else by_use.get(vlan)
        plan.names[vlan] = given.get(vlan) or usual or (spare.pop(0) if spare else f"VLAN{vlan:04}")


def read_host_vlans(layout: Layout, plan: VlanPlan) -> None:
    """What was stated of each host: for itself, for its switch port, or by its subnet."""
    request = layout.request
    for host in layout.hosts:
        stated = [each for each in request.all("interface.vlan") if each.scope.device == host.name]
        by_switch: list[Statement] = []
        for _, far, _ in layout.ends_of(host):
            if far.port:
                stated += filter(None, [port_vlan(request, far.node, far.port)])
            by_switch += filter(None, [request.find("interface.vlan", device=far.node.name)])
        vlans = {each.typed: each for each in stated}
        vlans |= {each.vlan: each.statement for each in layout.addresses if each.node is host and each.vlan}
        if len(vlans) > 1:
            first, second, *_ = vlans
            raise Conflict(say("two_vlans", name=host, first=first, second=second), *vlans.values())
        host.vlan = next(iter(vlans), by_switch[0].typed if by_switch else None)
        if not plan.names:
            host.vlan = None


def port_vlan(request: Request, switch: Node, port: str) -> Statement | None:
    """The access VLAN that was stated for a port of this switch, or of every switch."""
    stated = [each for each in request.all("interface.vlan") if each.scope.port == port]
    own = [each for each in stated if each.scope.device == switch.name]
    return next(iter(own or [each for each in stated if not each.scope.device]), None)


def vlans_with_hosts(layout: Layout, plan: VlanPlan, island: Island, islands: list[Island]) -> list[int]:
    """Each site has them all, unless the request has put some at one site and some at another."""
    here = _claimed(layout, island)
    elsewhere = {vlan for other in islands if other is not island for vlan in _claimed(layout, other)}
    return [vlan for vlan in plan.for_hosts if vlan in here or vlan not in elsewhere or not here]


def _claimed(layout: Layout, island: Island) -> set[int]:
    stated = [
        each
        for each in layout.request.all("interface.vlan")
        if layout.node(each.scope.device) in (*island.hosts, *island.switches)
    ]
    addresses = [each for each in layout.addresses if each.node in (*island.hosts, *island.switches)]
    addresses += [each for end in island.routers for each in layout.addresses_at(end)]
    return {*(each.typed for each in stated), *(each.vlan for each in addresses if each.vlan)}


def share_out_hosts(layout: Layout, island: Island, vlans: list[int]) -> None:
    """Hosts of one subnet share a VLAN. The rest keep the one that they had, or go to the emptiest."""
    earlier = {each.scope.device: each.typed for each in layout.request.chosen("interface.vlan")}
    subnets: dict[Node, Prefix] = {each.node: each.network for each in reversed(layout.addresses)}
    for host in island.hosts:
        if not host.vlan and host in subnets:
            host.vlan = vlan_of(layout, subnets[host])
    for host in island.hosts:
        taken = [vlan_of(layout, subnets[other]) for other in island.hosts if other in subnets]
        if (
            not host.vlan
            and earlier.get(host.name) in vlans
            and (host not in subnets or earlier[host.name] not in taken)
        ):
            host.vlan = earlier[host.name]
    for host in sorted(island.hosts, key=lambda each: each not in subnets):
        choices = vlans
        if host in subnets and not host.vlan:
            host.vlan = vlan_of(layout, subnets[host])
            taken = [other.vlan for other in island.hosts if other in subnets]
            taken += [each.vlan for each in layout.addresses if each.network.version == subnets[host].version]
            choices = [vlan for vlan in vlans if vlan not in taken] or vlans
            choices = [vlan for vlan in choices if vlan == subnets[host].network_address.packed[2]] or choices
        behind = [node for node in layout.neighbours(host) if not node.is_managed]
        mates = [other.vlan for switch in behind for other in layout.neighbours(switch) if other.vlan]
        counts = [other.vlan for other in island.hosts]
        host.vlan = host.vlan or next(iter(mates), None) or min(choices, key=counts.count)

"""Which VLANs there are, and what each is called and is for."""

import re
from dataclasses import dataclass, field

from vector_app.network.blueprint.elements import DEFAULT_VLAN
from vector_app.network.blueprint.resolving.conflicts import conflict
from vector_app.network.blueprint.resolving.layout import Layout
from vector_app.network.blueprint.resolving.request import TIERED_DESIGNS, Request
from vector_app.network.blueprint.resolving.stated_addresses import svi_vlan
from vector_app.network.blueprint.resolving.wording import words
from vector_app.network.blueprint.statements import Statement

RESERVED_VLANS = range(1002, 1006)
LAST_VLAN = 4094
USUAL_VLAN_COUNT = 2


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
    removed = _removed_vlans(request)
    for statement in request.statements:
        access = statement.typed if statement.key == "interface.vlan" else None
        for vlan in (statement.scope.vlan, access, svi_vlan(statement.scope.port or "")):
            if vlan and vlan not in removed:
                found.setdefault(vlan, statement)
    return found


def _removed_vlans(request: Request) -> set[int | None]:
    return {each.scope.vlan for each in request.all("vlan.exists") if not each.typed}


def wants_vlans(request: Request) -> bool:
    needs = request.needs
    if needs.vlans or needs.vlan_gateway or request.value("network.vlan_count") or request.has_subinterfaces:
        return True
    if request.design in TIERED_DESIGNS and not needs.isolated_vlans:
        return True
    return any(vlan != DEFAULT_VLAN for vlan in stated_vlans(request))


def plan_vlans(layout: Layout) -> VlanPlan:
    request, plan = layout.request, VlanPlan()
    if not wants_vlans(request):
        return plan
    stated = _stated_or_addressed(layout)
    earlier_native = [each.scope.vlan for each in request.chosen("vlan.native")]
    earlier = [each.scope.vlan or 0 for each in request.chosen("vlan.exists") if each.scope.vlan not in earlier_native]
    ids = [vlan for vlan in dict.fromkeys([*earlier, *stated]) if vlan not in _removed_vlans(request)]
    names = {each.scope.vlan or 0: each.typed for each in (*request.chosen("vlan.name"), *request.all("vlan.name"))}
    plan.native = _used_as(request, "native", ids, names) or DEFAULT_VLAN
    plan.parking = _used_as(request, "parking", ids, names)
    plan.management = _used_as(request, "management", ids, names if request.needs.management else {})
    plan.for_hosts = _host_vlans(layout, plan, ids)
    for vlan in _over_the_count(request, plan.for_hosts):
        plan.for_hosts.remove(vlan)
        ids.remove(vlan)
    _add_host_vlans(layout, plan, ids)
    ids += [vlan for vlan in plan.for_hosts if vlan not in ids]
    if request.needs.native_vlan and plan.native == DEFAULT_VLAN and DEFAULT_VLAN not in stated:
        kept = [vlan for vlan in earlier_native if vlan and vlan not in ids]
        usual = [vlan for vlan in range(99, 80, -1) if vlan not in ids]
        plan.native = request.variant("native vlan", kept or usual[:9])
        ids.append(plan.native)
    _name_vlans(request, plan, sorted(ids), names)
    return plan


def _stated_or_addressed(layout: Layout) -> dict[int, Statement]:
    stated = stated_vlans(layout.request)
    for address in layout.addresses:
        if address.vlan:
            stated.setdefault(address.vlan, address.statement)
    for vlan, statement in stated.items():
        if vlan in RESERVED_VLANS or vlan > LAST_VLAN:
            raise conflict("reserved_vlan", statement, vlan=vlan)
    return stated


def _used_as(request: Request, use: str, ids: list[int], names: dict[int, str]) -> int | None:
    """The VLAN that was stated for this use, or else is called so."""
    stated = [each for each in request.all(f"vlan.{use}") if each.typed and each.scope.vlan]
    vlans = list(dict.fromkeys(each.scope.vlan for each in stated))
    if use == "native" and len(vlans) > 1:
        raise conflict("two_natives", *stated, first=vlans[0], second=vlans[1])
    if vlans:
        return vlans[0]
    for vlan in ids:
        if re.match(words("vlan_uses")[use], names.get(vlan, ""), re.IGNORECASE):
            return vlan
    return None


def _host_vlans(layout: Layout, plan: VlanPlan, ids: list[int]) -> list[int]:
    """Those that were given hosts or ports, and those that have no other use."""
    with_hosts = {each.typed for each in layout.request.all("interface.vlan")} - {plan.parking}
    with_hosts |= {each.vlan for each in layout.addresses if each.node.is_host}
    other_uses = {plan.native, plan.parking, plan.management, DEFAULT_VLAN}
    other_uses |= {each.vlan for each in layout.addresses if each.is_svi and not each.node.is_multilayer}
    return [vlan for vlan in ids if vlan in with_hosts or vlan not in other_uses]


def _over_the_count(request: Request, vlans: list[int]) -> list[int]:
    """The last of those that were only chosen."""
    count = request.value("network.vlan_count")
    if not count or len(vlans) <= count:
        return []
    stated = stated_vlans(request)
    return [vlan for vlan in reversed(vlans) if vlan not in stated][: len(vlans) - count]


def _fewest_host_vlans(layout: Layout, plan: VlanPlan, ids: list[int]) -> int:
    request = layout.request
    if count := request.value("network.vlan_count"):
        stated = stated_vlans(request)
        least: int = max(count - sum(vlan in stated for vlan in ids if vlan not in plan.for_hosts), 1)
    else:
        least = max(request.needs.vlans, 1 if plan.for_hosts or plan.management else USUAL_VLAN_COUNT)
    if ids:
        return least
    subnets = {each.network for each in layout.addresses if each.node.is_host and each.network.version == 4}
    return max(least, len(subnets))


def _add_host_vlans(layout: Layout, plan: VlanPlan, ids: list[int]) -> None:
    request, vlans = layout.request, plan.for_hosts
    least = _fewest_host_vlans(layout, plan, ids)
    is_management_free = plan.management not in vlans and request.find("subnet.prefix", vlan=plan.management)
    if len(vlans) < least and plan.management and is_management_free:
        vlans.append(plan.management)
    taken = [*ids, *(each.scope.vlan for each in request.all("vlan.exists"))]
    spare = request.shuffled("vlans", (vlan for vlan in range(10, 100, 10) if vlan not in taken))
    spare += [vlan for vlan in range(100, 500, 10) if vlan not in taken]
    vlans += spare[: max(least - len(vlans), 0)]
    vlans.sort()


def _name_vlans(request: Request, plan: VlanPlan, ids: list[int], given: dict[int, str]) -> None:
    taken = {name.upper() for vlan, name in given.items() if vlan in ids}
    spare = request.shuffled("vlan names", (name for name in words("vlan_names") if name not in taken))
    by_use = {plan.native: "NATIVE", plan.parking: "UNUSED", plan.management: "MANAGEMENT"}
    for vlan in ids:
        if vlan == DEFAULT_VLAN:
            continue
        if vlan in given:
            plan.names[vlan] = given[vlan]
        elif vlan == plan.management or (vlan in by_use and vlan not in plan.for_hosts):
            plan.names[vlan] = by_use[vlan]
        else:
            plan.names[vlan] = spare.pop(0) if spare else f"VLAN{vlan:04}"

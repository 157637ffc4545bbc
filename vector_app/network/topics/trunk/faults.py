from collections.abc import Iterator
from typing import Any

from vector_app.network.blueprint.elements import DEFAULT_VLAN
from vector_app.network.blueprint.network import Network
from vector_app.network.lab.checks import Check
from vector_app.network.topics.composer.steps import configure_interface, run
from vector_app.network.topics.composer.topic import PossibleFault, Topic
from vector_app.network.topics.switching.hosts import broadcasts, crossings
from vector_app.network.topics.switching.lines import ACCESS_MODE, NONEGOTIATE, allowed_line, native_line
from vector_app.network.topics.switching.links import is_on_loop, links_in
from vector_app.network.topics.switching.trunks import Trunk, trunk_at
from vector_app.network.topics.trunk.settings import TrunkMode

AUTO = f"switchport mode {TrunkMode.AUTO.keywords}"


def _to_auto(trunk: Trunk) -> list[str]:
    return [f"no {NONEGOTIATE}", AUTO] if trunk.nonegotiate else [AUTO]


def _back(trunk: Trunk) -> list[str]:
    return [trunk.mode_line, NONEGOTIATE] if trunk.nonegotiate else [trunk.mode_line]


def trunk_faults(topic: Topic, network: Network, trunk: Trunk) -> Iterator[PossibleFault]:
    site, port = trunk.site, trunk.end.port
    carried = [vlan for subnet in site.subnets if trunk.carries(vlan := subnet.vlan or DEFAULT_VLAN)]
    if not carried:
        return
    links = links_in(network, site)
    has_detour = any(trunk.end in link.ends and is_on_loop(link, links) for link in links)
    symptom: list[Check] = [trunk.check]
    if not trunk.allowed:
        # Whatever else it allows, it must carry the VLANs that are in use.
        symptom = [trunk.check.model_copy(update={"carries": carried})]
    symptom += broadcasts(crossings(network, site))
    faults = [("trunk-is-access", 0, [ACCESS_MODE], [trunk.mode_line])]
    for vlan in _vlans_to_prune(network, trunk, carried):
        if trunk.allowed:
            plant = allowed_line(each for each in trunk.allowed if each != vlan)
            faults.append(("vlan-not-allowed", vlan, [plant], [allowed_line(trunk.allowed)]))
        else:
            change = "switchport trunk allowed vlan"
            faults.append(("vlan-not-allowed", vlan, [f"{change} remove {vlan}"], [f"{change} add {vlan}"]))
    if strays := [vlan for vlan in carried if vlan != trunk.native]:
        faults.append(("native-mismatch", strays[0], [native_line(strays[0])], [native_line(trunk.native)]))
    faults.append(("trunk-shut", 0, ["shutdown"], ["no shutdown"]))
    shared: dict[str, Any] = {
        "symptom": symptom,
        "verify": [run(port.device, "show interfaces trunk")],
        "end": port,
        "between": sorted([port.device.name, trunk.far.device.name]),
        "native": trunk.native,
        "has_detour": has_detour,
    }
    for kind, vlan, plant_lines, fix_lines in faults:
        plants, fixes = [configure_interface(port, *plant_lines)], [configure_interface(port, *fix_lines)]
        touches = [port, trunk.far.port] if kind == "trunk-shut" else [port]
        yield topic.fault(kind, network, plant=plants, fix=fixes, touches=touches, vlan=vlan, **shared)
    far = trunk_at(network, trunk.far.port)
    if far and port.device.number < far.end.device.number:
        yield topic.fault(
            "both-dynamic-auto",
            network,
            plant=[configure_interface(each.end.port, *_to_auto(each)) for each in (trunk, far)],
            fix=[configure_interface(each.end.port, *_back(each)) for each in (trunk, far)],
            touches=[port, far.end.port],
            **shared,
        )


def _vlans_to_prune(network: Network, trunk: Trunk, carried: list[int]) -> list[int]:
    named = [each.scope.vlan for each in network.stated("lab.fault") if each.scope.vlan in carried]
    return [vlan for vlan in named if vlan] or [network.random(f"pruned {trunk.end}").choice(carried)]

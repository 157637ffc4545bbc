from typing import Any

from vector_app.network.blueprint.elements import Port
from vector_app.network.lab.checks.switching import Trunking
from vector_app.network.lab.readouts import SwitchportReadout, TreeReadout
from vector_app.network.topics.composer.evidence import Solved
from vector_app.network.topics.composer.prompts import Known, Prompt, answers, note
from vector_app.network.topics.stp.roots import trees


@answers("root-bridge", "blocked-port", "root-port", "root-cost")
def spanning_tree(kind: Any, prompt: Prompt, solved: Solved) -> Known | None:
    network, switch = solved.network, next(iter(prompt.devices), None)
    fitting = []
    for tree in trees(network):
        is_in_it = switch is None or any(switch in link.devices for link in tree.links)
        if is_in_it and prompt.vlans in ([], [tree.vlan]):
            fitting.append(tree)
    if not (fitting and prompt.names_at_most(devices=1, vlans=1)):
        return None
    if switch is None and (kind in ("root-port", "root-cost") or len(network.sites) > 1):
        return None
    tree = fitting[0]
    notes = [note("vlan", vlan=tree.vlan)] if tree.site.vlans and not prompt.vlans else []
    if kind in ("root-bridge", "root-cost"):
        return Known(TreeReadout(type=kind, device=(switch or tree.root).name, vlan=tree.vlan), notes)
    readout = TreeReadout(type=kind, device=switch.name if switch else None, vlan=tree.vlan, or_none=True)
    return Known(readout, [*notes, note("or_none" if switch else "ports_or_none")])


@answers("access-vlan")
def access_vlan(kind: Any, prompt: Prompt, solved: Solved) -> Known | None:
    if not (prompt.devices and prompt.names_at_most(devices=1, ports=1)):
        return None
    network, device = solved.network, prompt.devices[0]
    port: Port | None = Port(device, prompt.ports[0]) if prompt.ports else None
    if device.is_host:
        port = network.far_end(Port(device, "eth0"))
    if port and any(port in site.access for site in network.sites):
        return Known(SwitchportReadout(type=kind, device=port.device.name, interface=port.name))
    return None


@answers("native-vlan")
def native_vlan(kind: Any, prompt: Prompt, solved: Solved) -> Known | None:
    if not prompt.names_at_most(devices=1, ports=1) or len({site.native for site in solved.network.sites}) != 1:
        return None
    names = [device.name for device in prompt.devices]
    for check in solved.lab.checks:
        is_here = not check.cut and names in ([], [check.device])
        if is_here and isinstance(check, Trunking) and prompt.ports in ([], [check.interface]):
            return Known(SwitchportReadout(type=kind, device=check.device, interface=check.interface))
    return None

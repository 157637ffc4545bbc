from contextlib import suppress

from vector_app.network.ios.commands.kept import keep_globally, keep_on_interfaces
from vector_app.network.ios.commands.not_emulated import not_emulated
from vector_app.network.ios.commands.vlans import SWITCH, switched
from vector_app.network.ios.config.spanning_tree import (
    DEFAULT_PORT_PRIORITY,
    DEFAULT_PRIORITY,
    PRIORITY_STEP,
    SpanningTree,
    SpanningTreePort,
)
from vector_app.network.ios.console import Console
from vector_app.network.ios.errors import NotRunning, Rejected
from vector_app.network.ios.grammar import explain
from vector_app.network.ios.live.switching import LiveSwitch, Tree
from vector_app.network.ios.modes import CONFIG, INTERFACE, PRIVILEGED

PRIMARY, SECONDARY = 24576, 28672
FOR_VLANS = "spanning-tree vlan <vlans:vlans>"
ON_PORT = "spanning-tree [vlan <vlans:vlans>]"
PORTFAST_WARNING = (
    "%Warning: portfast should only be enabled on ports connected to a single\n"
    " host. Connecting a switch or a hub to this interface can cause temporary\n"
    " bridging loops."
)

explain(
    {
        "spanning-tree": "Spanning Tree Subsystem",
        "spanning-tree vlan": "VLAN Switch Spanning Tree",
        "spanning-tree portfast": "Move edge ports straight to forwarding",
        "root primary": "Configure this switch as primary root for this spanning tree",
        "root secondary": "Configure switch as secondary root",
    }
)


def _set(values: dict[int, int], vlans: frozenset[int], value: int | None) -> None:
    for vlan in vlans:
        if value is None:
            values.pop(vlan, None)
        else:
            values[vlan] = value


def _ports(console: Console) -> list[SpanningTreePort]:
    return [port[SpanningTreePort] for port in switched(console)]


@CONFIG.command("spanning-tree mode mode={pvst|rapid-pvst}", "no spanning-tree mode [pvst|rapid-pvst]", only=SWITCH)
def tree_mode(console: Console, mode: str = "") -> None:
    """Spanning tree operating mode."""
    console.config[SpanningTree].mode = mode


@CONFIG.command(f"[no] {FOR_VLANS}", only=SWITCH)
def tree_for_vlans(console: Console, vlans: frozenset[int], no: bool = False) -> None:
    """Run spanning tree in these VLANs."""
    tree = console.config[SpanningTree]
    tree.disabled = tree.disabled | vlans if no else tree.disabled - vlans


@CONFIG.command(
    f"{FOR_VLANS} priority <value:0-61440>",
    f"no {FOR_VLANS} {{priority [<old:0-61440>]|root [primary|secondary]}}",
    only=SWITCH,
)
def bridge_priority(console: Console, vlans: frozenset[int], value: int = DEFAULT_PRIORITY) -> None:
    """Set the bridge priority for the spanning tree."""
    if value % PRIORITY_STEP:
        allowed = " ".join(str(step * PRIORITY_STEP) for step in range(16))
        raise Rejected(f"% Bridge Priority must be in increments of 4096.\n% Allowed values are:\n  {allowed}")
    _set(console.config[SpanningTree].priorities, vlans, None if value == DEFAULT_PRIORITY else value)


@CONFIG.command(f"{FOR_VLANS} root {{primary|secondary}}", only=SWITCH)
def root(console: Console, vlans: frozenset[int], secondary: bool = False) -> None:
    """Configure switch as root."""
    config, trees = console.config[SpanningTree], {}
    with suppress(NotRunning):
        trees = console.device.live(LiveSwitch).trees()
    config.priorities |= {vlan: SECONDARY if secondary else _winning(config, vlan, trees.get(vlan)) for vlan in vlans}


def _winning(config: SpanningTree, vlan: int, tree: Tree | None) -> int:
    if tree is None or tree.is_root:
        return min(PRIMARY, config.priority(vlan))
    theirs = tree.root.priority // PRIORITY_STEP * PRIORITY_STEP
    if not theirs:
        raise Rejected(f"% Failed to make the bridge root for vlan {vlan}: the root's priority is already 0.")
    return min(PRIMARY, theirs - PRIORITY_STEP)


@CONFIG.command("[no] spanning-tree portfast [edge] [bpduguard] default", only=SWITCH)
def portfast_default(console: Console, no: bool = False, bpduguard: bool = False) -> None:
    """Set the default for all access ports."""
    if bpduguard:
        console.config[SpanningTree].bpduguard_default = not no
    else:
        console.config[SpanningTree].portfast_default = not no


@CONFIG.command(
    "spanning-tree pathcost method {long|short}", "no spanning-tree pathcost method [long|short]", only=SWITCH
)
def pathcost_method(console: Console, no: bool = False, long: bool = False) -> None:
    """Choose 16-bit or 32-bit default port costs."""
    console.config[SpanningTree].long_costs = long and not no


@INTERFACE.command("[no] spanning-tree portfast [disable|[edge] [trunk]]", only=SWITCH)
def portfast(console: Console, no: bool = False, disable: bool = False, trunk: bool = False) -> str | None:
    """Move the interface directly to forwarding on link up."""
    for port in _ports(console):
        port.portfast, port.portfast_trunk = None if no else not disable, trunk and not no
    return None if no or disable else PORTFAST_WARNING


@INTERFACE.command(
    "spanning-tree bpduguard {enable|disable}", "no spanning-tree bpduguard [enable|disable]", only=SWITCH
)
def bpduguard(console: Console, no: bool = False, enable: bool = False) -> None:
    """Disable the interface if it receives a BPDU."""
    for port in _ports(console):
        port.bpduguard = None if no else enable


@INTERFACE.command("spanning-tree guard {root|none}", "no spanning-tree guard [root]", only=SWITCH)
def root_guard(console: Console, no: bool = False, root: bool = False) -> None:
    """Block the interface if it would lead to the root."""
    for port in _ports(console):
        port.root_guard = root and not no


@INTERFACE.command(f"{ON_PORT} cost <value:1-200000000>", f"no {ON_PORT} cost [<old:1-200000000>]", only=SWITCH)
def port_cost(console: Console, vlans: frozenset[int] = frozenset(), value: int | None = None) -> None:
    """Change an interface's spanning tree path cost."""
    for port in _ports(console):
        if vlans:
            _set(port.vlan_costs, vlans, value)
        else:
            port.cost = value


@INTERFACE.command(f"{ON_PORT} port-priority <value:0-240>", f"no {ON_PORT} port-priority [<old:0-240>]", only=SWITCH)
def port_priority(console: Console, vlans: frozenset[int] = frozenset(), value: int | None = None) -> None:
    """Change an interface's spanning tree port priority."""
    if value and value % 16:
        raise Rejected("% Port Priority in increments of 16 is required")
    for port in _ports(console):
        if vlans:
            _set(port.vlan_priorities, vlans, value)
        else:
            port.priority = DEFAULT_PORT_PRIORITY if value is None else value


keep_globally("spanning-tree extend system-id")
keep_on_interfaces(
    "[no] spanning-tree link-type point-to-point",
)
not_emulated("MST. Use rapid-pvst instead", {CONFIG: "spanning-tree {mode mst|mst}", INTERFACE: "spanning-tree mst"})
not_emulated("spanning tree timers", {CONFIG: f"{FOR_VLANS} {{hello-time|forward-time|max-age}}"})
not_emulated(
    "BPDU filter, loop guard, UplinkFast, BackboneFast and shared links",
    {
        CONFIG: "spanning-tree {loopguard|uplinkfast|backbonefast|portfast [edge] bpdufilter}",
        INTERFACE: "spanning-tree {bpdufilter|guard loop|link-type shared|portfast network}",
        PRIVILEGED: "clear spanning-tree",
    },
)

from collections.abc import Iterator

from vector_app.network.ios.commands.interfaces import existing
from vector_app.network.ios.commands.not_emulated import not_emulated
from vector_app.network.ios.config.spanning_tree import SpanningTree
from vector_app.network.ios.console import Console
from vector_app.network.ios.live.interfaces import dotted
from vector_app.network.ios.live.switching import LiveSwitch, PortState, Tree, TreePort
from vector_app.network.ios.modes import USER
from vector_app.network.lab import ports
from vector_app.network.lab.topology import DeviceKind

SWITCH = DeviceKind.SWITCH
SHOW = "show spanning-tree [vlan <vlans:vlans>]"
TIMERS = "             Hello Time   2 sec  Max Age 20 sec  Forward Delay 15 sec"
HELD = (PortState.BLOCKING, PortState.BROKEN)
COLUMNS = "Role Sts Cost      Prio.Nbr Type"
RULE = f"{'-' * 19} ---- --- --------- -------- {'-' * 32}"


def _trees(console: Console, vlans: frozenset[int] | None = None) -> list[Tree]:
    trees = console.device.live(LiveSwitch).trees()
    return [trees[vlan] for vlan in sorted(trees) if vlans is None or vlan in vlans]


def _name(tree: Tree) -> str:
    return f"VLAN{tree.vlan:04}"


def _row(label: str, port: TreePort) -> str:
    kind = "P2p" + " Edge" * port.edge + " *ROOT_Inc" * (port.state is PortState.BROKEN)
    return f"{label:19} {port.role} {port.state} {port.cost:<9} {f'{port.priority}.{port.number}':8} {kind}"


@USER.command(f"{SHOW} [brief]", only=SWITCH)
def spanning_tree(console: Console, vlans: frozenset[int] | None = None) -> list[str]:
    """Spanning tree topology."""
    return [line for tree in _trees(console, vlans) for line in _tree(tree)] or ["No spanning tree instance exists."]


def _tree(tree: Tree) -> Iterator[str]:
    yield from ("", _name(tree), "  Spanning tree enabled protocol rstp")
    yield f"  Root ID    Priority    {tree.root.priority}"
    yield f"             Address     {dotted(tree.root.mac)}"
    if tree.is_root:
        yield "             This bridge is the root"
    for port in (port for port in tree.ports if port.name == tree.root_port):
        yield f"             Cost        {tree.root_cost}"
        yield f"             Port        {port.number} ({port.name})"
    yield from (TIMERS, "")
    priority = tree.bridge.priority
    yield f"  Bridge ID  Priority    {priority:<6} (priority {priority - tree.vlan} sys-id-ext {tree.vlan})"
    yield f"             Address     {dotted(tree.bridge.mac)}"
    yield from (TIMERS, "             Aging Time  300 sec", "", f"{'Interface':19} {COLUMNS}", RULE)
    yield from (_row(ports.short(port.name), port) for port in tree.ports)


@USER.command(f"{SHOW} interface <name:interface>", only=SWITCH)
def on_interface(console: Console, name: str, vlans: frozenset[int] | None = None) -> list[str]:
    """Spanning tree interface status and configuration."""
    existing(console.config, name)
    rows = [_row(_name(tree), port) for tree in _trees(console, vlans) for port in tree.ports if port.name == name]
    return ["", f"{'Vlan':19} {COLUMNS}", RULE, *rows] if rows else [f"no spanning tree info available for {name}"]


@USER.command(f"{SHOW} root", only=SWITCH)
def roots(console: Console, vlans: frozenset[int] | None = None) -> list[str]:
    """Status and configuration of the root bridge."""
    return [
        "",
        "                                        Root    Hello Max Fwd",
        "Vlan                   Root ID          Cost    Time  Age Dly  Root Port",
        "---------------- -------------------- --------- ----- --- ---  ------------",
        *(
            f"{_name(tree):16} {tree.root.priority:5} {dotted(tree.root.mac)} {tree.root_cost:9}    2   20  15  "
            f"{ports.short(tree.root_port or '')}".rstrip()
            for tree in _trees(console, vlans)
        ),
    ]


@USER.command("show spanning-tree blockedports", only=SWITCH)
def blocked(console: Console) -> list[str]:
    """Show blocked ports."""
    held = {
        _name(tree): [ports.short(port.name) for port in tree.ports if port.state in HELD] for tree in _trees(console)
    }
    return [
        "",
        "Name                 Blocked Interfaces List",
        f"{'-' * 20} {'-' * 36}",
        *(f"{name:20} {', '.join(names)}" for name, names in held.items() if names),
        "",
        f"Number of blocked ports (segments) in the system : {sum(map(len, held.values()))}",
    ]


@USER.command("show spanning-tree summary", only=SWITCH)
def summary(console: Console) -> list[str]:
    """Summary of port states."""
    config, trees = console.config[SpanningTree], _trees(console)
    words = {True: "enabled", False: "disabled"}

    def counts(label: str, found: list[TreePort]) -> str:
        held = sum(port.state in HELD for port in found)
        learning = sum(port.state is PortState.LEARNING for port in found)
        return f"{label:22} {held:8} {0:9} {learning:8} {len(found) - held - learning:10} {len(found):10}"

    rule = "---------------------- -------- --------- -------- ---------- ----------"
    return [
        f"Switch is in {config.mode or 'pvst'} mode",
        f"Root bridge for: {', '.join(_name(tree) for tree in trees if tree.is_root) or 'none'}",
        "Extended system ID           is enabled",
        f"Portfast Default             is {words[config.portfast_default]}",
        f"PortFast BPDU Guard Default  is {words[config.bpduguard_default]}",
        f"Configured Pathcost method used is {'long' if config.long_costs else 'short'}",
        "",
        "Name                   Blocking Listening Learning Forwarding STP Active",
        rule,
        *(counts(_name(tree), tree.ports) for tree in trees),
        rule,
        counts(f"{len(trees)} vlan{'s' * (len(trees) != 1)}", [port for tree in trees for port in tree.ports]),
    ]


not_emulated(
    "this view of spanning tree. Use show spanning-tree",
    {USER: f"{SHOW} {{detail|active|bridge|inconsistentports|mst|interface <name:interface> {{detail|portfast}}}}"},
)

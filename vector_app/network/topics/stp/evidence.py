from vector_app.network.blueprint.elements import Device
from vector_app.network.blueprint.statements import Statement
from vector_app.network.ios.config.spanning_tree import DEFAULT_PRIORITY
from vector_app.network.topics.composer.evidence import Finding, Solved, finds
from vector_app.network.topics.stp.lines import BPDU_GUARD, PORTFAST, ROOT_GUARD
from vector_app.network.topics.stp.ports import KEYWORDS
from vector_app.network.topics.stp.roots import Tree, trees
from vector_app.network.topics.stp.settings import StpSettings, TreeRole
from vector_app.network.topics.switching.evidence import anywhere, as_stated, everywhere, expanded, lines_on
from vector_app.network.topics.switching.hosts import host_ports, is_about


def _priorities(solved: Solved, tree: Tree) -> dict[Device, int]:
    """As the solved configs have them, the lowest first."""
    found = dict.fromkeys(tree.site.switches, DEFAULT_PRIORITY)
    for line in solved.matching(r"spanning-tree vlan \S+ priority \d+"):
        _, _, vlans, _, priority = line.text.split()
        if line.device in found and tree.vlan in expanded(vlans):
            found[line.device] = int(priority)
    return dict(sorted(found.items(), key=lambda pair: pair[1]))


def _meant(statement: Statement, solved: Solved) -> list[tuple[Tree, list[Device]]]:
    """Each tree that it is about, with the switches that it names there."""
    network, scope, found = solved.network, statement.scope, []
    for tree in trees(network):
        named = network.devices_in(scope) if scope.device or scope.group else tree.site.switches
        switches = [switch for switch in named if switch in tree.site.switches]
        if switches and scope.vlan in (None, tree.vlan):
            found.append((tree, switches))
    return found


@finds("stp.role")
def role(statement: Statement, solved: Solved) -> Finding:
    """Said with no VLAN, it may give way in some VLANs to what else was stated."""
    places = []
    for tree, switches in _meant(statement, solved):
        lowered = [each for each, priority in _priorities(solved, tree).items() if priority < DEFAULT_PRIORITY]
        holders = lowered[1:2] if statement.typed is TreeRole.SECONDARY else lowered[:1]
        holds = any(each in switches for each in holders)
        if statement.typed is TreeRole.NEVER:
            holds = bool(holders) and not holds
        places.append((f"{(holders or switches)[0]}: VLAN {tree.vlan}", holds))
    if statement.scope.vlan or statement.typed is TreeRole.NEVER or len(solved.network.stated(statement.key)) == 1:
        return everywhere(statement, places)
    return anywhere(statement, [place for place, holds in places if holds])


@finds("stp.priority")
def priority(statement: Statement, solved: Solved) -> Finding:
    places = []
    for tree, switches in _meant(statement, solved):
        own = _priorities(solved, tree)
        places += [
            f"{each}: VLAN {tree.vlan}, priority {own[each]}" for each in switches if own[each] == statement.value
        ]
    return anywhere(statement, places)


@finds(*KEYWORDS)
def port_value(statement: Statement, solved: Solved) -> Finding:
    places = []
    for line in solved.matching(rf"spanning-tree (vlan \S+ )?{KEYWORDS[statement.key]} {statement.value}"):
        vlan, words = statement.scope.vlan, line.text.split()
        is_in_vlan = vlan is None or words[1] != "vlan" or vlan in expanded(words[2])
        scope = statement.scope.model_copy(update={"vlan": None})
        if is_in_vlan and (solved.is_in(scope, line) or "Port-channel" in line.heading):
            places.append(line)
    return anywhere(statement, places)


@finds("stp.steer")
def steer(statement: Statement, solved: Solved) -> Finding:
    return as_stated(statement, solved.matching(r"spanning-tree (vlan \S+ )?cost \d+"))


@finds("stp.root_guard")
def root_guard(statement: Statement, solved: Solved) -> Finding:
    lines = [line for line in solved.matching(ROOT_GUARD) if solved.is_in(statement.scope, line)]
    guarded = {line.device for line in lines}
    if statement.value and not guarded.issuperset(solved.network.devices_in(statement.scope)) and statement.scope.port:
        lines = []
    return as_stated(statement, lines)


@finds("stp.portfast", "stp.bpduguard")
def edge_feature(statement: Statement, solved: Solved) -> Finding:
    network, scope, name = solved.network, statement.scope, statement.setting.name
    line, default = (PORTFAST, "default") if name == "portfast" else (BPDU_GUARD, "bpduguard default")
    by_default = {each.device for each in solved.matching(f"{PORTFAST} {default}")}
    candidates = list(host_ports(network).values())
    if scope.port:
        candidates += [port for site in network.sites for each in site.switches for port in network.spare_ports(each)]
    places = []
    for port in candidates:
        own = getattr(network.settings(StpSettings, port), name)
        is_for_its_host = is_about(network, statement, port) and not network.covers(scope, port)
        if is_for_its_host or (network.covers(scope, port) and own == statement.value):
            has_it = line in lines_on(solved, port) or port.device in by_default
            places.append((port, has_it == statement.value))
    return everywhere(statement, places)

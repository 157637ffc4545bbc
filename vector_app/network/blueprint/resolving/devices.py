"""How many routers, switches and hosts there are, and which plays what part. LANs may add hosts and switches later."""

from vector_app.language.sentences import counted, listed
from vector_app.network.blueprint.resolving import naming
from vector_app.network.blueprint.resolving.layout import Layout, Node
from vector_app.network.blueprint.resolving.providers import choose_providers
from vector_app.network.blueprint.resolving.request import Request, say
from vector_app.network.blueprint.resolving.tiers import TIERED, assign_tiers, choose_multilayer, site_count
from vector_app.network.blueprint.resolving.vlans import wants_vlans
from vector_app.network.blueprint.sections import Design, Role
from vector_app.network.blueprint.statements import Conflict, Group
from vector_app.network.lab.spec import ImpossibleSpec
from vector_app.network.lab.topology import DeviceKind

MOST_ROUTERS = 20
MOST_SWITCHES = 24
SWITCH_GROUPS = (Group.SWITCHES, Group.MULTILAYER)
USUAL_SIZE = {Design.LINE: 2, Design.RING: 3, Design.STAR: 4, Design.MESH: 4, Design.SEGMENT: 4, Design.BRANCHES: 3}


def add_devices(layout: Layout) -> None:
    naming.add_named_devices(layout)
    _add_switches(layout)
    choose_multilayer(layout)
    _add_routers(layout)
    _add_hosts(layout)


def is_detailed(request: Request) -> bool:
    """Whether the request draws its own network, to which nothing is added for the lesson's comfort."""
    on_ports = any(each.scope.port for each in request.all("interface.address", "interface.ipv6_address"))
    return request.is_complete or on_ports or len(request.all("network.cable")) > 1


def has_all_its_pcs(layout: Layout) -> bool:
    """Whether a PC is added only where the lesson cannot do without."""
    request = layout.request
    if request.is_complete or request.counts_hosts:
        return True
    named = [host for host in layout.hosts if host.is_named and host.role is None]
    has_own_names = any(not naming.USUAL_NAME.fullmatch(host.name) or "-" in host.name for host in named)
    has_addresses = any(each.node in named for each in layout.addresses)
    return len(named) > 1 or (has_addresses and is_detailed(request)) or (has_own_names and is_detailed(request))


def _add_switches(layout: Layout) -> None:
    request, needs = layout.request, layout.request.needs
    counted_switches = [switch for switch in layout.switches if switch.is_managed or switch.is_named]
    stated = _trim(layout, Group.SWITCHES, counted_switches or layout.switches, MOST_SWITCHES, "switch")
    sites = site_count(layout)
    is_spoken_of = any(each.scope.group in SWITCH_GROUPS for each in request.statements if each.key != "network.count")
    least = max(needs.switches, int(wants_vlans(request) or needs.multilayer or (is_spoken_of and stated != 0)))
    if stated is not None and stated < needs.switches:
        raise ImpossibleSpec(_too_few("switch", needs.switches, stated))
    naming.add_skipped_names(layout, DeviceKind.SWITCH, None if stated is None else stated - len(layout.switches))
    is_managed = bool(
        least or needs.management or request.design in TIERED or any(s.is_managed for s in layout.switches)
    )
    is_short = sum(switch.is_managed for switch in layout.switches) < least
    if (is_short or needs.management) and not request.is_complete:
        for switch in layout.switches:
            if not switch.is_named:
                switch.kind = DeviceKind.SWITCH
    kind = DeviceKind.SWITCH if is_managed else DeviceKind.UNMANAGED_SWITCH
    while len(layout.switches) < (stated or 0):
        layout.add(kind)
    has_tiers = assign_tiers(layout, may_add=stated is None and not request.is_complete)
    wanted = least
    named = [switch for switch in layout.switches if switch.is_named]
    if stated is None and not (has_tiers or is_detailed(request) or len(named) > 1):
        wanted = max(least, needs.usual_switches, 2 * (request.design is Design.SMALL_OFFICE and least > 0))
        wanted = max(wanted, 4 if needs.multilayer and needs.shared_gateway else 0)
        wanted = max(wanted, sites * max(least, 1) if sites > 1 or request.design is Design.SMALL_OFFICE else 0)
        if shape := request.value("network.design", group=Group.SWITCHES) or (
            least and not needs.routers and request.design
        ):
            wanted = max(wanted, USUAL_SIZE.get(shape, 0))
    managed = [switch for switch in layout.switches if switch.is_managed]
    if request.is_complete and len(managed) < least:
        raise ImpossibleSpec(_too_few("managed switch", least, len(managed)))
    while len(layout.switches) < wanted:
        layout.add(kind)


def _add_routers(layout: Layout) -> None:
    request, needs = layout.request, layout.request.needs
    every = [node for node in layout.nodes if node.is_router]
    stated = _trim(layout, Group.ROUTERS, every, MOST_ROUTERS, "router")
    for group, role in ((Group.HUB, Role.HUB), (Group.BRANCHES, Role.BRANCH), (Group.EDGE, Role.EDGE)):
        _give_role(layout, role, request.count(group) or 0, stated)
    _give_role(layout, Role.PROVIDER, request.count(Group.PROVIDERS) or 0, stated)
    room = None if stated is None else max(stated - len(layout.routers), 0)
    if not is_detailed(request):
        naming.add_skipped_names(layout, DeviceKind.ROUTER, room)
    least = _fewest_routers(layout)
    is_outside = Role.PROVIDER if needs.uplinks else None
    inside = [router for router in layout.routers if not is_outside or router.role is not is_outside]
    missing = (_usual_routers(layout, inside, least) - len(inside)) if stated is None else stated - len(layout.routers)
    for _ in range(0 if request.is_complete else missing):
        layout.add(DeviceKind.ROUTER)
    choose_providers(layout, least)
    if len(layout.routers) < least:
        raise ImpossibleSpec(_too_few("router", least, len(layout.routers)))


def _give_role(layout: Layout, role: Role, count: int, total: int | None) -> None:
    if count > MOST_ROUTERS:
        raise ImpossibleSpec(say("too_many", most=counted(MOST_ROUTERS, "router"), asked=count))
    have = [node for node in layout.with_role(role) if not node.is_switch]
    for node in [each for each in have[count:] if count and not each.is_named]:
        layout.nodes.remove(node)
    for number in range(len(have) + 1, count + 1):
        free = [router for router in layout.routers if router.role is None]
        if role is Role.BRANCH and not layout.with_role(Role.HUB):
            (free.pop(0) if free else layout.add(DeviceKind.ROUTER)).role = Role.HUB
        if role is not Role.PROVIDER and free:
            free[0].role = role
        elif total is None or len(layout.routers) < total or role is Role.PROVIDER:
            called = ("ISP" if count == 1 else f"ISP{number}") if role is Role.PROVIDER else ""
            layout.add(DeviceKind.ROUTER, role, called)


def _fewest_routers(layout: Layout) -> int:
    """Multilayer switches do some of the routers' work."""
    needs, multilayer = layout.request.needs, len(layout.multilayer)
    gateways = 2 if needs.shared_gateway else int(needs.vlan_gateway or bool(needs.uplinks))
    return max(needs.routers - multilayer, gateways - multilayer, int(needs.stick), 0)


def _usual_routers(layout: Layout, inside: list[Node], least: int) -> int:
    request, needs = layout.request, layout.request.needs
    named = [router for router in inside if router.is_named or router.role]
    design = request.value("network.design", group=Group.ROUTERS) or request.design
    if request.chosen("device.kind") or is_detailed(request):
        return max(least, int(bool(needs.uplinks)))
    if len(named) > 1:
        return max(least, 3 if (design or needs.design) in (Design.RING, Design.SEGMENT) and design else 0)
    wanted = [least, int(bool(needs.uplinks) or design is Design.SMALL_OFFICE)]
    if layout.multilayer:
        is_uplinked = request.value("network.routed_uplinks") and not layout.tier(Role.DISTRIBUTION)
        wanted.append(int(bool(is_uplinked)))
    elif site_count(layout) > 1:
        wanted.append(site_count(layout))
    if design not in (*TIERED, Design.SMALL_OFFICE) and not layout.tier(Role.CORE) and site_count(layout) == 1:
        wanted.append(needs.usual_routers - len(layout.multilayer))
    if design and (not needs.switches or design in (Design.BRANCHES, Design.SEGMENT)):
        wanted.append(USUAL_SIZE.get(design, 0))
    return max(wanted)


def _add_hosts(layout: Layout) -> None:
    request, needs = layout.request, layout.request.needs
    total = _trim(layout, Group.HOSTS, layout.hosts, None, "host")
    pcs = _trim(layout, Group.PCS, [host for host in layout.hosts if host.role is None], None, "PC")
    servers = _trim(layout, Group.SERVERS, layout.with_role(Role.SERVER), None, "server")
    if total is None and (devices := request.count(Group.DEVICES)) is not None:
        layout.require_room(devices - len(layout.nodes))
        total = max(devices - len(layout.nodes) + len(layout.hosts), 0)
    limit = total if pcs is None else pcs
    if not is_detailed(request):
        naming.add_skipped_names(layout, DeviceKind.HOST, None if limit is None else max(limit - len(layout.hosts), 0))
    while sum(host.role is None for host in layout.hosts) < (pcs or 0):
        layout.add(DeviceKind.HOST)
    while len(layout.with_role(Role.SERVER)) < (servers or 0):
        layout.add(
            DeviceKind.HOST, Role.SERVER, "SRV" if servers == 1 else f"SRV{len(layout.with_role(Role.SERVER)) + 1}"
        )
    for name in needs.servers[len(layout.with_role(Role.SERVER)) :]:
        is_full = request.is_complete or (total is not None and len(layout.hosts) >= total)
        free = [host for host in layout.hosts if host.role is None]
        if not is_full and servers is None:
            layout.add(DeviceKind.HOST, Role.SERVER, name)
        elif len(free) > 1 and not layout.with_role(Role.SERVER):
            max(
                reversed(free), key=lambda host: bool(request.value("device.services", device=host.name))
            ).role = Role.SERVER
    while len(layout.hosts) < (total or 0):
        layout.add(DeviceKind.HOST)


def _too_few(noun: str, least: int, asked: int) -> str:
    return say("too_few", least=counted(least, noun), asked=asked, more=least - asked)


def _trim(layout: Layout, group: Group, nodes: list[Node], most: int | None, noun: str) -> int | None:
    """The stated count, to which the devices that were only chosen are cut back."""
    statement = layout.request.find("network.count", group=group)
    count: int | None = statement.typed if statement else None
    if most and max(count or 0, len(nodes)) > most:
        raise ImpossibleSpec(say("too_many", most=counted(most, noun), asked=max(count or 0, len(nodes))))
    if statement is None or count is None:
        return None
    layout.require_room(count - len(nodes))
    # People often leave the provider out of a count.
    inside = [node for node in nodes if node.role is not Role.PROVIDER]
    named = [node for node in inside if node.is_named]
    if len(named) > count:
        mentions = [each for each in layout.request.statements if each.scope.device == named[-1].name]
        raise Conflict(
            say("more_than_counted", group=group, names=listed(named), count=count), statement, *mentions[:1]
        )
    surplus = len(inside) - count
    if any(node.role is Role.PROVIDER and not node.is_named and node.name[0] == "R" for node in nodes):
        surplus += 1
    for node in [each for each in reversed(inside) if not each.is_named][: max(surplus, 0)]:
        layout.nodes.remove(node)
    return count

"""Makes the campus of switches that were drawn: it reads the VLANs, the trunks and the gateway off their cables."""

from collections.abc import Iterator
from ipaddress import IPv4Network
from itertools import cycle

from vector_app.network.lab.outline import Outline
from vector_app.network.lab.spec import ImpossibleSpec, TopicId
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics.composer.campus import Campus, choose_vlans, close_off, routes_on_switch, say
from vector_app.network.topics.composer.elements import Box, Role, Subnet
from vector_app.network.topics.composer.site import Site, Undrawn
from vector_app.network.topics.composer.wiring import Port, Uplink, is_on_loop

Cable = tuple[Port, Port]
MOST_IN_A_CHANNEL = 8


def adopt_campus(site: Site, outline: Outline, switches: list[Box], cables: list[Cable]) -> None:
    if not switches:
        raise Undrawn(say("add_switch"))
    if plain := [switch for switch in switches if switch.kind is not DeviceKind.SWITCH]:
        raise Undrawn(say("replace_unmanaged", names=plain))
    campus = site[Campus]
    campus.switches = switches
    rank = {switch: index for index, switch in enumerate(switches)}
    outward = [(a, b) if rank.get(a.box, len(rank)) < rank.get(b.box, len(rank)) else (b, a) for a, b in cables]
    hosts, routers, between = (
        sorted((cable for cable in outward if cable[1].box.kind is kind), key=lambda cable: cable[1].box.number)
        for kind in (DeviceKind.HOST, DeviceKind.ROUTER, DeviceKind.SWITCH)
    )
    if len(hosts) < 2:
        raise Undrawn(say("add_hosts", names=switches))
    vlans = _vlans(site, outline, hosts) if site.has(TopicId.VLAN) else dict.fromkeys(hosts)
    for vlan in sorted(set(vlans.values()), key=lambda vlan: vlan or 0):
        campus.add_lan(site, vlan)
    if not site.has(TopicId.VLAN):
        campus.lans[0].access_vlan = next(iter(outline.vlan_ids(outline.campus)), None)
        if campus.lans[0].access_vlan and site.has(TopicId.STP, TopicId.ETHERCHANNEL):
            raise Undrawn(say("second_vlan", names=switches))
    lan_of = {cable: lan for cable in hosts for lan in campus.lans if lan.vlan == vlans[cable]}
    _add_gateway(site, campus, routers, {_network(site, far): lan for (_, far), lan in lan_of.items()})
    for (near, far), lan in lan_of.items():
        campus.access[lan.join(far.box, far.name)] = near
    campus.uplinks = _uplinks(site, campus, sorted(between, key=lambda cable: rank[cable[0].box]))
    close_off(site, campus)


def _network(site: Site, port: Port) -> IPv4Network | None:
    address = site.drawn_addresses.get((port.device, port.name))
    return address.network if address else None


def _vlans(site: Site, outline: Outline, hosts: list[Cable]) -> dict[Cable, int | None]:
    """A host is in the VLAN that was set, or else in that of its subnet. The rest take turns, switch by switch."""
    if not outline.has_room_for_vlans:
        raise Undrawn(say("second_vlan", names=site[Campus].switches))
    stated = outline.vlans_on(outline.campus)
    networks = {cable: _network(site, cable[1]) for cable in hosts}
    vlans = {cable: stated[cable[1].device] for cable in hosts}
    by_network = {networks[cable]: vlan for cable, vlan in vlans.items() if vlan and networks[cable]}
    new = [network for network in dict.fromkeys(networks.values()) if network and network not in by_network]
    taken = set(filter(None, vlans.values()))
    ids = choose_vlans(site, site[Campus], outline.vlan_ids(outline.campus), len(taken) + len(new))
    by_network |= zip(new, (vlan for vlan in ids if vlan not in taken), strict=False)
    vlans = {cable: vlan or by_network.get(networks[cable]) for cable, vlan in vlans.items()}
    turns = cycle(sorted(ids, key=lambda vlan: vlan in vlans.values()))
    for cable in sorted(hosts, key=lambda cable: cable[0].box.number):
        vlans[cable] = vlans[cable] or next(turns)
    if empty := [vlan.id for vlan in site.options.vlans if vlan.id in ids and vlan.id not in vlans.values()]:
        site.notes.append(say("no_hosts", vlans=empty))
    return vlans


def _add_gateway(site: Site, campus: Campus, routers: list[Cable], lans: dict[IPv4Network | None, Subnet]) -> None:
    def lan_for(port: Port) -> Subnet:
        """The one whose hosts are in the port's subnet, or else one whose hosts have no addresses."""
        taken = [lan for network, lan in lans.items() if network]
        free = (lan for lan in campus.lans if lan not in taken)
        return (lans.get(network) if (network := _network(site, port)) else None) or next(free, campus.lans[0])

    if not site.has(TopicId.INTER_VLAN):
        for near, far in routers:
            campus.access[lan_for(far).join(far.box, far.name)] = near
        for lan in (lan for lan in campus.lans if routers and not lan.routers):
            lan.static_only = True
            site.notes.append(say("unrouted", vlan=lan.vlan))
    elif routers[1:]:
        raise Undrawn(say("one_router", ports=[far for _, far in routers]))
    elif routers and not routes_on_switch(site.spec):
        campus.stick = _, port = routers[0]
        campus.gateway = port.box
        for lan in campus.lans:
            member = lan.join(port.box, f"{port.name}.{lan.vlan}")
            if lan is lan_for(port) and (address := site.drawn_addresses.get((port.device, port.name))):
                site.drawn_addresses[member.device, member.interface] = address
    else:
        campus.gateway = switch = routers[0][0].box if routers else campus.switches[0]
        for lan in campus.lans:
            lan.join(switch, f"Vlan{lan.vlan}")
        for cable in routers:
            switch.number, link = len(site.routers) + 1, site.subnet(Role.LINK)
            link.is_cabled = True
            for port in cable:
                link.join(port.box, port.name)
            site.routers.insert(0, switch)


def _uplinks(site: Site, campus: Campus, cables: list[Cable]) -> list[Uplink]:
    pairs: dict[tuple[Box, Box], list[Cable]] = {}
    for cable in cables:
        pairs.setdefault((cable[0].box, cable[1].box), []).append(cable)
    needs_loop = site.has(TopicId.STP) and len(pairs) < len(campus.switches)
    uplinks = [uplink for each in pairs.values() for uplink in _between(site, campus, each, needs_loop=needs_loop)]
    if not uplinks and (site.has(TopicId.STP, TopicId.ETHERCHANNEL) or _lacks_trunk(site, campus)):
        raise Undrawn(say("second_switch", name=campus.switches[0]))
    if site.has(TopicId.ETHERCHANNEL) and not any(uplink.near[1:] for uplink in uplinks):
        raise Undrawn(say("parallel_cable", a=uplinks[0].near[0].box, b=uplinks[0].far[0].box))
    looped = [uplink for uplink in uplinks if is_on_loop(uplink, uplinks)]
    if site.has(TopicId.STP) and not looped:
        raise Undrawn(say("close_loop", a=campus.switches[0], b=campus.switches[-1]))
    return sorted(uplinks, key=lambda uplink: uplink not in looped)


def _lacks_trunk(site: Site, campus: Campus) -> bool:
    return site.has(TopicId.TRUNK) and not campus.stick


def _between(site: Site, campus: Campus, cables: list[Cable], *, needs_loop: bool) -> Iterator[Uplink]:
    """Parallel cables are one channel, less one if spanning tree would then have no loop to break."""
    bundled = len(cables) - (needs_loop and len(cables) > 2) if site.has(TopicId.ETHERCHANNEL) else 1
    groups = [cables[:bundled], *([cable] for cable in cables[bundled:])]
    vlans = [None] if site.has(TopicId.TRUNK) else [lan.vlan for lan in campus.lans]
    if len(groups) < len(vlans):
        raise Undrawn(say("cable_a_vlan", a=cables[0][0].box, b=cables[0][1].box, count=len(vlans)))
    if site.has(TopicId.ETHERCHANNEL) and bundled > MOST_IN_A_CHANNEL:
        raise ImpossibleSpec(say("wide_channel", a=cables[0][0].box, b=cables[0][1].box, most=MOST_IN_A_CHANNEL))
    for group, vlan in zip(groups, cycle(vlans), strict=False):
        yield Uplink([near for near, _ in group], [far for _, far in group], vlan)

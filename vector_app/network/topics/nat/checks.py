"""The checks of each translation."""

from ipaddress import IPv4Network

from vector_app.network.blueprint.elements import Interface, Purpose
from vector_app.network.blueprint.network import Network
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.nat import Published, Translated
from vector_app.network.lab.checks.policy import Forward, SharedAddresses, StaticMappings
from vector_app.network.lab.checks.traffic import Connect
from vector_app.network.topics.composer.topic import gets_through
from vector_app.network.topics.nat.plan import NatPlan, is_published
from vector_app.network.topics.nat.settings import NatSettings
from vector_app.network.topics.nat.translations import Mapping, Pool, Sharing
from vector_app.network.topics.policy.checks import beyond
from vector_app.network.topics.policy.plan import policy_plan
from vector_app.network.topics.policy.premises import pcs, routed_lans
from vector_app.network.topics.policy.services import SECURE_WEB, SSH, TELNET, WEB, tcp
from vector_app.network.topics.policy.traffic import Flow, Spot, passes


def inside_interfaces(network: Network, plan: NatPlan) -> list[Interface]:
    interfaces = []
    for edge in plan.edges:
        for interface in network.interfaces(edge, Purpose.LAN, Purpose.LINK, Purpose.LOOPBACK):
            if interface.subnet.purpose is not Purpose.LOOPBACK or network.settings(NatSettings, interface).inside:
                interfaces.append(interface)
    return interfaces


def web_site(network: Network) -> Interface | None:
    """The Internet's end, if it is a host that can take a connection."""
    return network.internet if network.internet and network.internet.device.is_host else None


def borrowers(network: Network, sharing: Sharing) -> list[Interface]:
    """A host of each LAN that the rule translates, and no more than its pool can serve at once."""
    hosts = []
    for lan in routed_lans(network):
        own = [pc for pc in pcs(lan) if sharing.covers(pc.ip) and not is_published(network, pc, 0)]
        hosts += own[:1]
    hosts.sort(key=lambda host: host.is_leased)
    return hosts if sharing.overload or not sharing.pool else hosts[: sharing.pool.size]


def outbound(network: Network, host: Interface) -> int | None:
    """A port of the Internet's that the host may connect to. A router that stands for the Internet answers Telnet."""
    visitor = network.internet
    if not visitor:
        return None
    ports = (WEB, SECURE_WEB) if web_site(network) else (TELNET,)
    return next((port for port in ports if gets_through(network, host, visitor, port)), None)


def sharing_checks(network: Network, plan: NatPlan, sharing: Sharing, *, with_clients: bool) -> list[Check]:
    """With two edge routers, either may be the one that translates."""
    checks: list[Check] = []
    last = sharing.pool.last if sharing.pool and sharing.pool.size > 1 else None
    for host in borrowers(network, sharing):
        port = outbound(network, host)
        if network.internet and port and (with_clients or not host.is_leased):
            name, to = host.device.name, network.internet.ip
            if len(plan.edges) == 1:
                checks.append(Translated(device=name, to=to, port=port, seen_as=sharing.first, up_to=last))
            elif sharing is plan.sharings[-1]:
                checks.append(Connect(device=name, to=to, port=port))
    return checks


def sharing_policy(network: Network, plan: NatPlan, sharing: Sharing, *, by_name: bool) -> SharedAddresses:
    """With the names and the mask that the task gives, if `by_name`."""
    lans, pool = routed_lans(network), sharing.pool
    sources = [block for block in sharing.blocks if block.prefixlen] or [lan.network for lan in lans]
    besides = [IPv4Network(each.local) for each in plan.mappings if not each.port]
    besides += [IPv4Network(router.ip) for lan in lans for router in lan.routers]
    besides += [IPv4Network(lan.network[end]) for lan in lans if lan.network not in sources for end in (0, -1)]
    for other in plan.sharings:
        if other is not sharing and other.outside.device == sharing.outside.device:
            besides += [block for block in other.blocks if not all(each.subnet_of(block) for each in sources)]
    others = [lan.network for lan in lans if not any(each.covers_all(lan.network) for each in plan.sharings)]
    check = SharedAddresses(
        device=sharing.outside.device.name,
        sources=sources,
        besides=besides,
        untranslated=others if network.stated("nat.sources") else [],
        beyond=beyond(network),
        first=sharing.first,
        last=pool.last if pool else sharing.first,
        interface=None if pool else sharing.outside.name,
        overload=sharing.overload,
    )
    told: dict[str, object] = {}
    if by_name and network.stated("nat.access_list"):
        told["access_list"] = sharing.list_name
    if by_name and pool and network.stated("nat.pool_name"):
        told["pool"] = pool.name
    if by_name and pool and is_mask_told(network, pool):
        told["netmask"] = pool.network.netmask
    return check.model_copy(update=told)


def is_mask_told(network: Network, pool: Pool) -> bool:
    """A pool that begins or ends with its subnet loses that address, so then the mask matters too."""
    is_stated = network.stated("nat.pool_length") or network.stated("nat.pool_prefix")
    return bool(is_stated) or pool.first == pool.network[0] or pool.last == pool.network[-1]


def mapping_policy(mappings: list[Mapping], *, by_name: bool) -> StaticMappings:
    """For the mappings of one host."""
    forwards = []
    for each in mappings:
        forward: dict[str, object] = {"public": each.public}
        if each.port:
            forward |= {"protocol": each.protocol, "port": each.port, "public_port": each.public_port}
        elif each.on_interface and by_name:
            forward["interface"] = each.outside.name
        forwards.append(Forward.model_validate(forward))
    return StaticMappings(device=mappings[0].outside.device.name, local=mappings[0].local, forwards=forwards)


def open_ports(network: Network, mapping: Mapping) -> list[int]:
    """Those on which the Internet can try it. A list may leave only some."""
    visitor, plan = network.internet, policy_plan(network)
    if not (visitor and mapping.host and mapping.protocol == "tcp"):
        return []
    named = [service.first for service in plan.services if service.protocol == "tcp"]
    for port in [mapping.port] if mapping.port else [WEB, SECURE_WEB, *named]:
        if passes(network, plan.filters, Flow(Spot.of(visitor), Spot.of(mapping.host), tcp(port))):
            return [port]
    return []


def mapping_checks(network: Network, plan: NatPlan, mappings: list[Mapping]) -> list[Check]:
    """Real connections through the mappings of one host."""
    checks: list[Check] = []
    visitor, host = network.internet, mappings[0].host
    for mapping in mappings:
        ports = open_ports(network, mapping) if len(plan.edges) == 1 else []
        if not (visitor and host and ports):
            continue
        published = Published(device=visitor.device.name, to=mapping.public, port=ports[0], server=host.device.name)
        checks.append(published.model_copy(update={"port": mapping.public_port or ports[0]}))
        if not mapping.port and (port := outbound(network, host)):
            checks.append(Translated(device=host.device.name, to=visitor.ip, port=port, seen_as=mapping.public))
        is_ssh_used = any(SSH in (each.port, each.public_port) or not each.port for each in mappings)
        if mapping is mappings[-1] and not is_ssh_used:
            checks.append(published.model_copy(update={"port": SSH, "succeeds": False}))
    return checks

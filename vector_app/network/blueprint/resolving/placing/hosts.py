"""Finds a LAN for the servers, for the hosts that are left, and for what stands for the Internet."""

from ipaddress import IPv4Interface, IPv4Network

from vector_app.network.blueprint.resolving.domains import Domain
from vector_app.network.blueprint.resolving.drafts import End, Node, StatedAddress
from vector_app.network.blueprint.resolving.placing.placement import Placement
from vector_app.network.blueprint.resolving.stated_addresses import INTERNET, SUBNET_KEYS
from vector_app.network.lab.topology import DeviceKind

TEST_NET = IPv4Network("192.0.2.0/24")


def place_public_hosts(placement: Placement) -> None:
    """A server with a public address is beyond the provider."""
    layout = placement.layout
    if not layout.provider_routers:
        return
    # TEST_NET is used for LANs too, so it stands for the Internet only where one address is all that is in it.
    examples = [each for each in layout.addresses if each.network.network_address in TEST_NET]
    is_in_a_subnet = any(each.typed.network_address in TEST_NET for each in layout.request.all(*SUBNET_KEYS))
    lone = examples[0] if len(examples) == 1 else None
    for domain in placement.domains:
        addresses = layout.addresses_of(*domain.hosts)
        is_public = any(_is_public(each) or (each is lone and not is_in_a_subnet) for each in addresses)
        if is_public and not (domain.gateways or domain.switches):
            domain.routers.append(End(layout.provider_routers[0]))
            domain.has_vlans = False


def _is_public(stated: StatedAddress) -> bool:
    address = stated.address
    return isinstance(address, IPv4Interface) and (address.ip in INTERNET or not address.is_private)


def place_servers(placement: Placement) -> None:
    """Each has a LAN of its own, as far from the users as the network allows."""
    routers, most = placement.layout.inner_routers, placement.request.value("network.lan_count")
    for server in placement.unplaced_servers:
        has_room = most is None or placement.subnet_count(placement.lans) < most
        if routers and has_room and not server.vlan:
            placement.domains.append(Domain(routers=[End(routers[-1])], hosts=[server]))


def place_remaining_hosts(placement: Placement) -> None:
    for host in placement.unplaced_hosts:
        if lans := _lans_open_to(placement, host):
            lan = min(lans, key=lambda each: len(each.hosts))
            lan.hosts.append(host)
            if not lan.switches:
                placement.give_switch(lan)
        elif placement.layout.routers:
            placement.domains.append(Domain(routers=[End(placement.router_with_fewest_lans())], hosts=[host]))
        else:
            placement.domains.append(Domain(hosts=[host]))


def _lans_open_to(placement: Placement, host: Node) -> list[Domain]:
    """Those with a switch. With none, the host gets a LAN of its own, if there can be another."""
    request = placement.request
    switched = [each for each in placement.lans or placement.domains if each.switches]
    if host.vlan:
        switched = [each for each in switched if each.has_vlans] or switched
    if switched:
        return switched
    are_counted = request.value("network.lan_count") is not None or request.value("network.lan_sizes")
    return placement.lans if are_counted or not placement.layout.routers else []


def add_internet_server(placement: Placement) -> None:
    """Where no host may be added, the provider's loopback stands in."""
    layout = placement.layout
    has_one = _has_internet_address(placement)
    for domain in placement.domains:
        if domain.needs_host and not domain.hosts and (placement.may_add_pcs or not has_one):
            domain.hosts.append(layout.add(DeviceKind.HOST))
            has_one = True
    if layout.provider_routers and placement.may_add_pcs and not has_one:
        server = layout.add(DeviceKind.HOST)
        placement.domains.append(Domain(routers=[End(layout.provider_routers[0])], hosts=[server]))


def _has_internet_address(placement: Placement) -> bool:
    providers = placement.layout.provider_routers
    if any(each.is_loopback for each in placement.layout.addresses_of(*providers)):
        return True
    return any(each.hosts and each.gateways and set(each.gateways) <= set(providers) for each in placement.domains)

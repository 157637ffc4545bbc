from ipaddress import IPv4Address, IPv4Network

from vector_app.network.ios.commands.interfaces import existing
from vector_app.network.ios.config.static import StaticRoute, StaticRoutes
from vector_app.network.ios.console import Console
from vector_app.network.ios.errors import Rejected
from vector_app.network.ios.grammar import explain
from vector_app.network.ios.ipv4 import is_host_address, prefix_length
from vector_app.network.ios.modes import CONFIG

PREFIX = "<destination_prefix:ipv4> <prefix_mask:ipv4>"
WAY = "{<next_hop:ipv4>|<interface:interface> [<next_hop:ipv4>]} [<distance:1-255>] [name <label:word>]"
NULL = "Null0"

explain({"name": "Give a name"})


def _prefix(address: IPv4Address, mask: IPv4Address) -> IPv4Network:
    length = prefix_length(mask)
    if length is None or int(address) & ~int(mask):
        raise Rejected("%Inconsistent address and mask")
    if address.is_multicast or address.is_loopback:
        raise Rejected("%Invalid destination prefix")
    return IPv4Network((address, length))


@CONFIG.command(f"ip route {PREFIX} {WAY}")
def ip_route(
    console: Console,
    destination_prefix: IPv4Address,
    prefix_mask: IPv4Address,
    next_hop: IPv4Address | None = None,
    interface: str | None = None,
    distance: int = 1,
    label: str = "",
) -> None:
    """Establish static routes."""
    config = console.config
    prefix = _prefix(destination_prefix, prefix_mask)
    if interface and (interface != NULL or next_hop):
        existing(config, interface)
    if next_hop and not is_host_address(next_hop):
        raise Rejected("%Invalid next hop address")
    if console.is_own_by_mistake(next_hop):
        raise Rejected("%Invalid next hop address (it's this router)")
    config[StaticRoutes].add(StaticRoute(prefix, next_hop, interface, distance, label))


@CONFIG.command(f"no ip route {PREFIX} [{WAY}]")
def no_ip_route(
    console: Console,
    destination_prefix: IPv4Address,
    prefix_mask: IPv4Address,
    next_hop: IPv4Address | None = None,
    interface: str | None = None,
) -> None:
    """Remove static routes."""
    if not console.config[StaticRoutes].remove(_prefix(destination_prefix, prefix_mask), next_hop, interface):
        raise Rejected("%No matching route to delete")

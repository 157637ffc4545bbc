"""A host's IPv6 addresses and routes. IPv6 is on for as long as a port has an address."""

from ipaddress import IPv6Address, IPv6Interface, IPv6Network

from vector_app.network.ios.commands.host import host_port
from vector_app.network.ios.commands.ipv6 import MOST_ADDRESSES, is_unicast
from vector_app.network.ios.config.base import Config
from vector_app.network.ios.config.ipv6 import Ipv6Port
from vector_app.network.ios.config.static import StaticRoute, StaticRoutes
from vector_app.network.ios.console import Console
from vector_app.network.ios.errors import Rejected
from vector_app.network.ios.modes import HOST

ROUTE = "{default|<prefix:ipv6-prefix>}"
DEFAULT = IPv6Network("::/0")


def _is_usable(config: Config, route: StaticRoute) -> bool:
    ports = [port[Ipv6Port] for port in config.in_order() if route.interface in (None, port.name)]
    if route.next_hop and route.next_hop.is_link_local:
        return any(port.is_on for port in ports)
    return any(route.next_hop in own.network and route.next_hop != own.ip for p in ports for own in p.addresses)


def _drop_unusable_routes(console: Console) -> None:
    static = console.config[StaticRoutes]
    static.routes = [each for each in static.routes if each.prefix.version == 4 or _is_usable(console.config, each)]
    console.device.commit()


@HOST.command("ip [-6] address add <prefix:ipv6-prefix> dev <name:word>")
def add_address(console: Console, prefix: IPv6Interface, name: str) -> None:
    """ip -6 addr add ADDRESS/LENGTH dev eth0: add an IPv6 address."""
    port = host_port(console, name)[Ipv6Port]
    if not (is_unicast(prefix.ip) and prefix.network.prefixlen) or prefix.ip.is_link_local:
        raise Rejected(f"Error: {prefix} is not a global host address.")
    if any(own.ip == prefix.ip for own in port.addresses):
        raise Rejected("RTNETLINK answers: File exists")
    if len(port.addresses) >= MOST_ADDRESSES:
        raise Rejected(f"Error: an interface has at most {MOST_ADDRESSES} IPv6 addresses.")
    port.addresses = [*port.addresses, prefix]
    console.device.commit()


@HOST.command("ip [-6] address delete <prefix:ipv6-prefix> dev <name:word>", "ip -6 address flush dev <name:word>")
def delete_address(console: Console, name: str, prefix: IPv6Interface | None = None) -> None:
    """ip -6 addr del ADDRESS/LENGTH dev eth0: remove an IPv6 address."""
    port = host_port(console, name)[Ipv6Port]
    if prefix and prefix not in port.addresses:
        raise Rejected("RTNETLINK answers: Cannot assign requested address")
    port.addresses = [address for address in port.addresses if prefix and address != prefix]
    _drop_unusable_routes(console)


@HOST.command(f"ip [-6] route {{add|replace}} {ROUTE} via <gateway:ipv6> [dev <name:word>]")
def add_route(
    console: Console,
    gateway: IPv6Address,
    prefix: IPv6Interface | None = None,
    name: str | None = None,
    add: bool = False,
) -> None:
    """ip -6 route add default via ADDRESS [dev eth0]: set the IPv6 gateway."""
    static, network = console.config[StaticRoutes], prefix.network if prefix else DEFAULT
    if name:
        host_port(console, name)
    elif gateway.is_link_local:
        raise Rejected("Error: Egress device not specified. A link-local gateway needs `dev eth0`.")
    route = StaticRoute(network, gateway, name)
    if not _is_usable(console.config, route):
        raise Rejected("RTNETLINK answers: No route to host")
    if add and any(other.prefix == network for other in static.routes):
        raise Rejected("RTNETLINK answers: File exists")
    static.remove(network, None, None)
    static.add(route)
    console.device.commit()


@HOST.command(
    f"ip -6 route delete {ROUTE} [via <gateway:ipv6>] [dev <name:word>]",
    "ip route delete {<prefix:ipv6-prefix> [via <gateway:ipv6>]|default via <gateway:ipv6>} [dev <name:word>]",
)
def delete_route(console: Console, prefix: IPv6Interface | None = None, gateway: IPv6Address | None = None) -> None:
    """ip -6 route del default: remove the IPv6 gateway."""
    if not console.config[StaticRoutes].remove(prefix.network if prefix else DEFAULT, gateway, None):
        raise Rejected("RTNETLINK answers: No such process")
    console.device.commit()

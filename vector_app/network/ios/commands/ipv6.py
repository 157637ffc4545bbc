"""IPv6 on a router: forwarding, addresses and static routes."""

from ipaddress import IPv6Address, IPv6Interface

from vector_app.network.ios.commands.interfaces import ONE_AT_A_TIME, existing
from vector_app.network.ios.commands.kept import keep_globally
from vector_app.network.ios.commands.not_emulated import not_emulated
from vector_app.network.ios.commands.static import NULL
from vector_app.network.ios.config.base import Config, Interface
from vector_app.network.ios.config.ipv6 import Ipv6, Ipv6Port, capitals
from vector_app.network.ios.config.ospfv3 import Ospfv3, Ospfv3Port
from vector_app.network.ios.config.static import StaticRoute, StaticRoutes
from vector_app.network.ios.console import Console
from vector_app.network.ios.errors import Rejected
from vector_app.network.ios.grammar import explain
from vector_app.network.ios.live.ipv6 import LiveIpv6
from vector_app.network.ios.modes import CONFIG, INTERFACE, PRIVILEGED, USER

WAY = "{<next_hop:ipv6>|<interface:interface> [<next_hop:ipv6>]} [<distance:1-254>] [name <label:word>]"
MOST_ADDRESSES = 16

explain(
    {
        "ipv6": "IPv6",
        "ipv6 address": "Configure IPv6 address on interface",
        "eui-64": "Use eui-64 interface identifier",
        "link-local": "Use link-local address",
    }
)
keep_globally("[no] ipv6 {ioam timestamp|source-route}")
not_emulated(
    "router advertisements, SLAAC and DHCPv6",
    {
        CONFIG: "ipv6 {dhcp|nd}",
        INTERFACE: "ipv6 {nd|dhcp|address {autoconfig|dhcp}}",
        USER: "show ipv6 {dhcp|routers}",
    },
)
not_emulated("RIPng. Use OSPFv3 instead", {CONFIG: "ipv6 router rip", INTERFACE: "ipv6 rip", USER: "show ipv6 rip"})
not_emulated(
    "IPv6 anycast, multicast, general prefixes and tuning",
    {
        CONFIG: "ipv6 {multicast-routing|general-prefix|neighbor|host|hop-limit}",
        INTERFACE: "ipv6 {address <prefix:ipv6-prefix> anycast|mtu|unnumbered|redirects|unreachables}",
        USER: "show ipv6 {cef|traffic|route summary}",
    },
)


def is_unicast(address: IPv6Address) -> bool:
    return not (address.is_multicast or address.is_loopback or address.is_unspecified or address.ipv4_mapped)


@CONFIG.command("[no] ipv6 unicast-routing")
def unicast_routing(console: Console, no: bool = False) -> None:
    """Enable unicast routing."""
    console.config[Ipv6].routing = not no
    if no:
        console.config[Ospfv3].remove(console.config)


def _routed(console: Console) -> list[Interface]:
    for port in console.interfaces:
        if not port.routed:
            raise Rejected(f"% IPv6 may not be configured on L2 links {port.name}")
    return console.interfaces


def _leave_ospf_if_off(port: Interface) -> None:
    if not port[Ipv6Port].is_on:
        port[Ospfv3Port].leave()


@INTERFACE.command("[no] ipv6 enable")
def enable(console: Console, no: bool = False) -> None:
    """Enable IPv6 on interface."""
    for port in console.interfaces if no else _routed(console):
        port[Ipv6Port].enabled = not no
        _leave_ospf_if_off(port)


@INTERFACE.command("ipv6 address <address:ipv6> link-local")
def link_local(console: Console, address: IPv6Address) -> None:
    """Use link-local address."""
    if not address.is_link_local:
        raise Rejected("% Invalid link-local address")
    for port in _routed(console):
        port[Ipv6Port].link_local = address


@INTERFACE.command("ipv6 address <prefix:ipv6-prefix> [eui-64]")
def ipv6_address(console: Console, prefix: IPv6Interface, eui_64: bool = False) -> None:
    """Configure IPv6 address on interface. It is added beside any others."""
    port, *others = _routed(console)
    _refuse_unusable(console.config, port, prefix, eui_64)
    if others:
        raise Rejected(ONE_AT_A_TIME)
    own = port[Ipv6Port]
    if eui_64:
        own.eui_64_prefixes = sorted({*own.eui_64_prefixes, prefix.network})
    else:
        own.addresses = sorted([*(other for other in own.addresses if other.ip != prefix.ip), prefix])


def _refuse_unusable(config: Config, port: Interface, prefix: IPv6Interface, eui_64: bool) -> None:
    network, error = prefix.network, f"%{port.name}: Error: {capitals(prefix)}"
    if prefix.ip.is_link_local:
        raise Rejected(f"{error} is link-local. Give it with no length, and the keyword link-local")
    if not (is_unicast(prefix.ip) and network.prefixlen) or (eui_64 and not is_unicast(network.network_address)):
        raise Rejected(f"{error} is invalid")
    if eui_64 and network.prefixlen > 64:
        raise Rejected(f"{error} leaves no room for a 64-bit interface identifier")
    if len(port[Ipv6Port].networks) >= MOST_ADDRESSES:
        raise Rejected(f"% An interface has at most {MOST_ADDRESSES} IPv6 addresses.")
    for other in config.in_order():
        for taken in other[Ipv6Port].networks if other is not port else ():
            if taken.overlaps(network):
                raise Rejected(f"{error} is overlapping with {capitals(taken)} on {other.name}")


@INTERFACE.command("no ipv6 address [<prefix:ipv6-prefix> [eui-64]|<address:ipv6> link-local]")
def no_ipv6_address(
    console: Console, prefix: IPv6Interface | None = None, address: IPv6Address | None = None, eui_64: bool = False
) -> None:
    """Remove one IPv6 address, or all of them."""
    for port in console.interfaces:
        own = port[Ipv6Port]
        if prefix and eui_64:
            own.eui_64_prefixes = [other for other in own.eui_64_prefixes if other != prefix.network]
        elif prefix:
            own.addresses = [other for other in own.addresses if other != prefix]
        elif not address:
            own.link_local, own.addresses, own.eui_64_prefixes = None, [], []
        elif address == own.link_local:
            own.link_local = None
        _leave_ospf_if_off(port)


@CONFIG.command(f"ipv6 route <prefix:ipv6-prefix> {WAY}")
def ipv6_route(
    console: Console,
    prefix: IPv6Interface,
    next_hop: IPv6Address | None = None,
    interface: str | None = None,
    distance: int = 1,
    label: str = "",
) -> None:
    """Configure static routes."""
    config = console.config
    if prefix.network.is_multicast or prefix.network.is_link_local:
        raise Rejected("% Invalid destination prefix")
    if interface and (interface != NULL or next_hop):
        existing(config, interface)
    if next_hop and not is_unicast(next_hop):
        raise Rejected("% Invalid next hop address")
    if next_hop and next_hop.is_link_local and not interface:
        raise Rejected("% Interface has to be specified for a link-local nexthop")
    if console.is_own_by_mistake(next_hop):
        raise Rejected("% Invalid next hop address (it's this router)")
    config[StaticRoutes].add(StaticRoute(prefix.network, next_hop, interface, distance, label))


@CONFIG.command(f"no ipv6 route <prefix:ipv6-prefix> [{WAY}]")
def no_ipv6_route(
    console: Console, prefix: IPv6Interface, next_hop: IPv6Address | None = None, interface: str | None = None
) -> None:
    """Remove static routes."""
    if not console.config[StaticRoutes].remove(prefix.network, next_hop, interface):
        raise Rejected("%No matching route to delete")


@PRIVILEGED.command("clear ipv6 neighbors")
def clear_neighbours(console: Console) -> None:
    """Clear IPv6 ND Entry Cache."""
    console.device.live(LiveIpv6).forget_neighbours()

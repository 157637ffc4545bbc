from collections.abc import Callable, Iterable, Iterator
from ipaddress import IPv6Address, IPv6Interface, IPv6Network

from vector_app.network.ios.config.base import Interface
from vector_app.network.ios.config.ipv6 import Ipv6, Ipv6Port, capitals
from vector_app.network.ios.config.ospfv3 import Ospfv3Port
from vector_app.network.ios.config.static import StaticRoutes
from vector_app.network.ios.console import Console
from vector_app.network.ios.live.interfaces import InterfaceState, LiveInterfaces, dotted
from vector_app.network.ios.live.ipv6 import LiveIpv6
from vector_app.network.ios.live.routing import NextHop, RouteEntry, longest_match
from vector_app.network.ios.modes import USER
from vector_app.network.ios.show.interfaces import chosen, heading
from vector_app.network.ios.show.routing import Row, rows
from vector_app.network.lab import ports
from vector_app.network.lab.checks.routing import RouteSource

LEGEND = """\
Codes: C - Connected, L - Local, S - Static, O - OSPF Intra
       OI - OSPF Inter, OE1 - OSPF ext 1, OE2 - OSPF ext 2"""
MULTICAST = Row("L", RouteEntry(IPv6Network("ff00::/8"), RouteSource.CONNECTED, [NextHop(None, "Null0")]))
ND_STATES = {"REACHABLE": "REACH", "INCOMPLETE": "INCMP", "FAILED": "INCMP"}
SOLICITED_NODE = IPv6Address("ff02::1:ff00:0")
IPV6_PROTOCOL_SUMMARIES: list[Callable[[Console], Iterable[str]]] = []
"""Each routing protocol adds its part of `show ipv6 protocols` here."""


@USER.command("show ipv6 interface brief [<name:interface>]")
def brief(console: Console, name: str | None = None) -> list[str]:
    """Brief summary of IPv6 status and configuration."""
    lines = []
    for interface, state in chosen(console, name):
        addresses = [capitals(own.ip) for own in console.device.live(LiveIpv6).addresses(interface.name)]
        lines += [f"{state.name:22} [{state.status}/{state.protocol}]"]
        lines += [f"    {address}" for address in addresses or ["unassigned"]]
    return lines


@USER.command("show ipv6 interface [<name:interface>]")
def interfaces(console: Console, name: str | None = None) -> list[str]:
    """IPv6 interface status and configuration."""
    enabled = ((interface, state) for interface, state in chosen(console, name) if interface[Ipv6Port].is_on)
    return [line for interface, state in enabled for line in _details(console, interface, state)]


def _details(console: Console, interface: Interface, state: InterfaceState) -> Iterator[str]:
    port, routing = interface[Ipv6Port], console.config[Ipv6].routing
    local, *others = addresses = console.device.live(LiveIpv6).addresses(interface.name)
    yield heading(state)
    yield f"  IPv6 is {'enabled' if state.is_up else 'tentative'}, link-local address is {capitals(local.ip)}"
    yield "  Global unicast address(es):" if others else "  No global unicast address is configured"
    for own in others:
        yield f"    {capitals(own.ip)}, subnet is {capitals(own.network)}{'' if own in port.addresses else ' [EUI]'}"
    groups = ["FF02::1", *["FF02::2"] * routing, *["FF02::5"] * (interface[Ospfv3Port].area is not None)]
    groups += dict.fromkeys(capitals(SOLICITED_NODE + int(own.ip) % (1 << 24)) for own in addresses)
    yield "  Joined group address(es):"
    yield from (f"    {group}" for group in groups)
    yield f"  MTU is {state.mtu} bytes"
    yield "  ND DAD is disabled"


def _code(row: Row) -> str:
    return row.code + row.route.subtype.replace("IA", "I")


def _way(row: Row, hop: NextHop, given: set[tuple[object, object]]) -> str:
    """`given` holds the static routes that were typed with no interface."""
    if not isinstance(hop.address, IPv6Address):
        return f"{hop.interface}, {'receive' if row.code == 'L' else 'directly connected'}"
    is_bare = row.code == "S" and (row.route.prefix, hop.address) in given
    return capitals(hop.address) + ("" if is_bare else f", {hop.interface}")


@USER.command("show ipv6 route [source={connected|local|static|ospf}]")
def table(console: Console, source: str = "") -> list[str]:
    """Show IPv6 route table entries."""
    everything = rows(console, 6)
    everything += [MULTICAST] * bool(everything)
    given: set[tuple[object, object]] = {
        (route.prefix, route.next_hop) for route in console.config[StaticRoutes].routes if not route.interface
    }
    lines = [f"IPv6 Routing Table - default - {len(everything)} entries", LEGEND]
    for row in (row for row in everything if row.code.startswith(source[:1].upper())):
        lines.append(f"{_code(row):3} {str(row.route.prefix).upper()} [{row.route.distance}/{row.route.metric}]")
        lines += [f"     via {_way(row, hop, given)}" for hop in row.route.next_hops]
    return lines


@USER.command("show ipv6 route {<address:ipv6>|<prefix:ipv6-prefix>}")
def entry(console: Console, address: IPv6Address | None = None, prefix: IPv6Interface | None = None) -> list[str]:
    """The route to one network."""
    wanted = prefix.network if prefix else IPv6Network(address)
    if not (route := longest_match((row.route for row in rows(console, 6)), wanted)):
        return ["% Route not found"]
    return [
        f"Routing entry for {str(route.prefix).upper()}",
        f'  Known via "{route.source}", distance {route.distance}, metric {route.metric}',
        "  Routing paths:",
        *(
            f"    {f'{str(hop.address).upper()},' if hop.address else 'directly connected via'} {hop.interface}"
            for hop in route.next_hops
        ),
    ]


@USER.command("show ipv6 neighbors [<name:interface>]")
def neighbours(console: Console, name: str | None = None) -> list[str]:
    """Show IPv6 neighbor cache entries."""
    lines = [
        f"{capitals(each.address):41} {0:3} {dotted(each.mac) if each.mac else '-':15} "
        f"{ND_STATES.get(each.state, each.state):5} {ports.short(each.interface)}"
        for each in console.device.live(LiveInterfaces).neighbours()
        if isinstance(each.address, IPv6Address) and name in (None, each.interface)
    ]
    return [f"{'IPv6 Address':41} Age Link-layer Addr State Interface", *sorted(lines)] if lines else []


@USER.command("show ipv6 protocols")
def protocols(console: Console) -> list[str]:
    """IPv6 Routing Protocols."""
    has_static = any(route.prefix.version == 6 for route in console.config[StaticRoutes].routes)
    return [
        *(f'IPv6 Routing Protocol is "{name}"' for name in ["connected", "ND", *["static"] * has_static]),
        *(line for summary in IPV6_PROTOCOL_SUMMARIES for line in summary(console)),
    ]

"""What a host shows of itself, in the style of iproute2."""

from vector_app.network.ios.console import Console
from vector_app.network.ios.live.interfaces import LiveInterfaces
from vector_app.network.ios.live.routing import LiveRoutes
from vector_app.network.ios.modes import HOST


@HOST.command("ip [family={-4|-6}] address [show [[dev] <name:word>]]")
def addresses(console: Console, family: str = "", name: str = "") -> list[str]:
    """ip addr: show addresses."""
    lines = []
    for index, state in enumerate(console.device.live(LiveInterfaces).states().values(), start=2):
        if name in ("", state.name):
            flags, status = ("UP,LOWER_UP", "UP") if state.is_up else ("NO-CARRIER", "DOWN")
            lines += [
                f"{index}: {state.name}: <BROADCAST,MULTICAST,{flags}> mtu {state.mtu} state {status}",
                f"    link/ether {state.mac} brd ff:ff:ff:ff:ff:ff",
            ]
            for address in (address for address in state.addresses if family in ("", f"-{address.version}")):
                scope = "link" if address.is_link_local else "global"
                label, tail = ("inet", f" {state.name}") if address.version == 4 else ("inet6", "")
                lines.append(f"    {label} {address} scope {scope}{tail}")
    return lines


@HOST.command("ip [family={-4|-6}] route [show]")
def routes(console: Console, family: str = "-4") -> list[str]:
    """ip route: show routes."""
    return [
        f"{route.prefix if route.prefix.prefixlen else 'default'} "
        + (f"via {hop.address} dev {hop.interface}" if hop.address else f"dev {hop.interface} proto kernel scope link")
        for route in console.device.live(LiveRoutes).routes(int(family[1]))
        for hop in route.next_hops
    ]


@HOST.command("ip [family={-4|-6}] neighbour [show]")
def neighbours(console: Console, family: str = "") -> list[str]:
    """ip neigh: show the ARP and IPv6 neighbour caches."""
    return [
        f"{entry.address} dev {entry.interface} {f'lladdr {entry.mac} ' if entry.mac else ''}{entry.state}"
        for entry in console.device.live(LiveInterfaces).neighbours()
        if family in ("", f"-{entry.address.version}")
    ]

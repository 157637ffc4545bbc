"""The `neighbor` commands of a BGP process, and resetting their sessions."""

from ipaddress import IPv4Address

from vector_app.network.ios.commands.bgp import AS_NUMBER, IPV4_ROUTES, NEIGHBOR, ROUTER_BGP, TIMERS
from vector_app.network.ios.commands.interfaces import existing
from vector_app.network.ios.config.bgp import (
    MOST_HOPS,
    Bgp,
    BgpProcess,
    Neighbor,
)
from vector_app.network.ios.console import Console
from vector_app.network.ios.errors import NotEmulated, Rejected
from vector_app.network.ios.ipv4 import is_host_address
from vector_app.network.ios.live.bgp import LiveBgp
from vector_app.network.ios.modes import PRIVILEGED

DIRECTION = "direction={in|out}"


@ROUTER_BGP.command(f"{NEIGHBOR} remote-as {AS_NUMBER}")
def remote_as(console: Console, address: IPv4Address, as_number: int) -> None:
    """Specify a BGP neighbor."""
    process = console.subject(BgpProcess)
    if not is_host_address(address):
        raise Rejected("% Invalid neighbor address")
    if console.is_own_by_mistake(address):
        raise Rejected("% Cannot configure the local system as neighbor")
    neighbor = process.neighbors.setdefault(address, Neighbor(address, as_number, process.activates_by_default))
    neighbor.remote_as = as_number
    if process.is_internal(neighbor):
        neighbor.hops = None
        neighbor.flags -= {"remove-private-as", "as-override"}
    else:
        neighbor.flags.discard("route-reflector-client")


@ROUTER_BGP.command(f"no {NEIGHBOR} [remote-as [{AS_NUMBER}]]")
def no_neighbor(console: Console, address: IPv4Address) -> None:
    """Remove a BGP neighbor."""
    console.subject(BgpProcess).neighbors.pop(address, None)


def _neighbor(console: Console, address: IPv4Address) -> Neighbor:
    if not (neighbor := console.subject(BgpProcess).neighbors.get(address)):
        raise Rejected("% Specify remote-as or peer-group commands first")
    return neighbor


@ROUTER_BGP.command(f"{NEIGHBOR} description <text:line>", f"no {NEIGHBOR} description [<old:line>]")
def description(console: Console, address: IPv4Address, text: str = "") -> None:
    """Neighbor specific description."""
    _neighbor(console, address).description = text


@ROUTER_BGP.command(f"{NEIGHBOR} password <text:line>", f"no {NEIGHBOR} password [<old:line>]")
def password(console: Console, address: IPv4Address, text: str = "") -> None:
    """Set a password."""
    if text.startswith("7 "):
        raise NotEmulated("an encrypted BGP password. Type it in clear")
    _neighbor(console, address).password = text.removeprefix("0 ").strip()


@ROUTER_BGP.command(f"{NEIGHBOR} update-source <name:interface>", f"no {NEIGHBOR} update-source [<old:interface>]")
def update_source(console: Console, address: IPv4Address, name: str | None = None) -> None:
    """Source of routing updates."""
    _neighbor(console, address).update_source = name and existing(console.config, name).name


@ROUTER_BGP.command(f"[no] {NEIGHBOR} ebgp-multihop [<hops:1-255>]")
def multihop(console: Console, address: IPv4Address, hops: int = MOST_HOPS, no: bool = False) -> None:
    """Allow eBGP neighbors not on directly connected networks."""
    neighbor = _neighbor(console, address)
    if console.subject(BgpProcess).is_internal(neighbor) and not no:
        raise Rejected("% ebgp-multihop is only for external neighbors")
    neighbor.hops = None if no or hops == 1 else hops


@ROUTER_BGP.command(f"{NEIGHBOR} timers {TIMERS}", f"no {NEIGHBOR} timers [<old:0-65535> <old:0-65535>]")
def neighbor_timers(console: Console, address: IPv4Address, keepalive: int | None = None, hold_time: int = 0) -> None:
    """BGP per neighbor timers."""
    _neighbor(console, address).timers = None if keepalive is None else (keepalive, hold_time)


@ROUTER_BGP.command(f"[no] {NEIGHBOR} flag={{shutdown|disable-connected-check}}")
@IPV4_ROUTES.command(
    f"[no] {NEIGHBOR} flag={{next-hop-self|route-reflector-client|default-originate|remove-private-as|allowas-in"
    "|as-override|send-community}",
    f"[no] {NEIGHBOR} flag={{soft-reconfiguration}} inbound",
)
def set_flag(console: Console, address: IPv4Address, flag: str, inbound: bool = False, no: bool = False) -> None:
    """Administratively shut down this neighbor."""
    neighbor, flag = _neighbor(console, address), flag + " inbound" * inbound
    is_internal = console.subject(BgpProcess).is_internal(neighbor)
    if not no and flag in (("remove-private-as", "as-override") if is_internal else ("route-reflector-client",)):
        raise Rejected(f"% {flag} is only for {'external' if is_internal else 'internal'} neighbors")
    (neighbor.flags.discard if no else neighbor.flags.add)(flag)


@IPV4_ROUTES.command(f"[no] {NEIGHBOR} activate")
def activate(console: Console, address: IPv4Address, no: bool = False) -> None:
    """Enable the address family for this neighbor."""
    _neighbor(console, address).is_active = not no


@IPV4_ROUTES.command(f"{NEIGHBOR} weight <value:0-65535>", f"no {NEIGHBOR} weight [<old:0-65535>]")
def weight(console: Console, address: IPv4Address, value: int | None = None) -> None:
    """Set default weight for routes from this neighbor."""
    _neighbor(console, address).weight = value


@IPV4_ROUTES.command(
    f"[no] {NEIGHBOR} kind={{prefix-list|route-map|distribute-list}} <name:word> {DIRECTION}",
    f"[no] {NEIGHBOR} kind={{filter-list}} <name:1-500> {DIRECTION}",
)
def apply_filter(
    console: Console, address: IPv4Address, kind: str, name: str | int, direction: str, no: bool = False
) -> None:
    """Filter updates to or from this neighbor."""
    filters = _neighbor(console, address).filters
    rival = {"prefix-list": "distribute-list", "distribute-list": "prefix-list"}.get(kind, "")
    if no:
        filters.pop((kind, direction), None)
    elif (rival, direction) in filters:
        raise Rejected("Prefix/distribute list can not co-exist")
    else:
        filters[kind, direction] = str(name)


@PRIVILEGED.command(f"clear {{ip bgp|bgp ipv4 unicast}} {{*|<address:ipv4>|{AS_NUMBER}}} [soft] [{DIRECTION}]")
def clear(
    console: Console,
    address: IPv4Address | None = None,
    as_number: int | None = None,
    soft: bool = False,
    direction: str = "",
) -> None:
    """Reset BGP sessions."""
    if not (process := console.config[Bgp].process):
        raise Rejected("% BGP not active")
    chosen = [
        each for each in process.in_order() if address in (None, each.address) and as_number in (None, each.remote_as)
    ]
    if not chosen and (address or as_number):
        raise Rejected(f'%BGP: Unknown neighbor - "{address or as_number}"')
    for neighbor in chosen:
        console.device.live(LiveBgp).clear(neighbor.address, soft=soft or bool(direction))

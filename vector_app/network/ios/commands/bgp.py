from ipaddress import IPv4Address, IPv4Network

from vector_app.network.ios.commands.interfaces import existing, prefix_length
from vector_app.network.ios.commands.kept import keep
from vector_app.network.ios.commands.not_emulated import not_emulated
from vector_app.network.ios.commands.redistribution import redistributes
from vector_app.network.ios.config.bgp import (
    DEFAULT_PREFERENCE,
    DEFAULT_TIMERS,
    MOST_HOPS,
    Bgp,
    BgpProcess,
    Neighbor,
    classful_length,
)
from vector_app.network.ios.console import Console
from vector_app.network.ios.errors import NotEmulated, Rejected
from vector_app.network.ios.grammar import Match, explain
from vector_app.network.ios.live.bgp import LiveBgp
from vector_app.network.ios.modes import CONFIG, PRIVILEGED, USER, Mode
from vector_app.network.lab.checks.routing import RouteSource
from vector_app.network.lab.topology import DeviceKind

IPV4_ROUTES = Mode("BGP's IPv4 routes, in either of its modes")
ROUTER_BGP = Mode("BGP router configuration", "(config-router)#", CONFIG, includes=(IPV4_ROUTES,))
ADDRESS_FAMILY = Mode("BGP address family configuration", "(config-router-af)#", ROUTER_BGP, includes=(IPV4_ROUTES,))
AS_NUMBER = "<as_number:1-4294967295>"
NEIGHBOR = "neighbor <address:ipv4>"
TIMERS = "<keepalive:0-65535> <hold_time:0-65535>"
DIRECTION = "direction={in|out}"

explain(
    {
        "bgp": "Border Gateway Protocol (BGP)",
        "neighbor": "Specify a neighbor router",
        "mask": "Network mask",
        "summary-only": "Filter more specific routes from updates",
        "as-set": "Generate AS set path information",
        "soft": "Soft reconfiguration, which leaves the session up",
        "next-hop-self": "Disable the next hop calculation for this neighbor",
        "route-reflector-client": "Configure a neighbor as route reflector client",
        "default-originate": "Originate default route to this neighbor",
        "remove-private-as": "Remove private AS numbers from outbound updates",
        "allowas-in": "Accept a path with this router's AS in it",
        "as-override": "Replace the neighbor's AS in outbound paths",
        "send-community": "Send the community attribute to this neighbor",
        "soft-reconfiguration": "Keep what the neighbor sent, before filters",
        "disable-connected-check": "Allow an eBGP neighbor one hop away on a loopback",
    }
)
keep(ROUTER_BGP, lambda console: [console.subject(BgpProcess).kept], "[no] bgp log-neighbor-changes")
redistributes(IPV4_ROUTES, RouteSource.BGP, lambda console: console.subject(BgpProcess).redistribution)
not_emulated(
    "BGP for anything but IPv4 unicast",
    {
        ROUTER_BGP: "address-family {ipv6|vpnv4|vpnv6|l2vpn|ipv4 {vrf|multicast}}|neighbor <address:ipv6>",
        USER: "show {bgp|ip bgp} {ipv6|vpnv4|l2vpn|all}",
    },
)
not_emulated(
    "BGP peer groups and templates",
    {IPV4_ROUTES: "neighbor <name:word> {peer-group|inherit}|template|bgp listen", USER: "show ip bgp peer-group"},
)
not_emulated("BGP confederations", {ROUTER_BGP: "bgp confederation"})
not_emulated(
    "this BGP option",
    {
        IPV4_ROUTES: f"{NEIGHBOR} {{local-as|maximum-prefix|ttl-security|fall-over|advertisement-interval|transport"
        "|version|advertise-map|unsuppress-map|default-originate route-map|next-hop-self all}"
        "|distance|default-information|maximum-paths ibgp|network <network:ipv4> [mask <mask:ipv4>] backdoor"
        "|aggregate-address <network:ipv4> <mask:ipv4> {suppress-map|advertise-map|attribute-map}"
        "|bgp {dampening|graceful-restart|cluster-id|redistribute-internal|asnotation|bestpath {med|as-path}}",
        USER: "show ip bgp {regexp|community|filter-list|rib-failure|update-group|paths}",
    },
)


@CONFIG.command(f"router bgp {AS_NUMBER}", only=DeviceKind.ROUTER)
def router_bgp(console: Console, as_number: int) -> None:
    """Border Gateway Protocol (BGP)."""
    bgp = console.config[Bgp]
    bgp.process = bgp.process or BgpProcess(as_number)
    if bgp.process.as_number != as_number:
        raise Rejected(f"BGP is already running; AS is {bgp.process.as_number}")
    console.enter(ROUTER_BGP, bgp.process)


@CONFIG.command(f"no router bgp {AS_NUMBER}", only=DeviceKind.ROUTER)
def no_router_bgp(console: Console, as_number: int) -> None:
    """Remove the BGP process."""
    bgp = console.config[Bgp]
    if bgp.process and bgp.process.as_number != as_number:
        raise Rejected(f"BGP is already running; AS is {bgp.process.as_number}")
    bgp.process = None


@ROUTER_BGP.command("address-family ipv4 [unicast]")
def address_family(console: Console) -> None:
    """Enter address family command mode."""
    console.subject(BgpProcess).lists_family = True
    console.enter(ADDRESS_FAMILY, console.subject(BgpProcess))


@ADDRESS_FAMILY.command("exit-address-family")
def exit_address_family(console: Console) -> None:
    """Exit from address family configuration mode."""
    console.enter(ROUTER_BGP, console.subject(BgpProcess))


@ROUTER_BGP.command("bgp router-id <id:ipv4>", "no bgp router-id [<old:ipv4>]")
def router_id(console: Console, id: IPv4Address | None = None) -> None:
    """Override the configured router identifier."""
    if id and not 0 < id.packed[0] < 224:
        raise Rejected("%Invalid router-id")
    console.subject(BgpProcess).router_id = id


@ROUTER_BGP.command("[no] bgp default ipv4-unicast")
def default_family(console: Console, no: bool = False) -> None:
    """Activate IPv4 unicast for a peer by default."""
    process = console.subject(BgpProcess)
    process.activates_by_default = not no
    process.lists_family |= no


@ROUTER_BGP.command(
    "bgp default local-preference <value:0-4294967295>", "no bgp default local-preference [<old:0-4294967295>]"
)
def default_preference(console: Console, value: int = DEFAULT_PREFERENCE) -> None:
    """Local preference (higher is more preferred)."""
    console.subject(BgpProcess).local_preference = value


@ROUTER_BGP.command("[no] bgp {always-compare-med|deterministic-med|bestpath compare-routerid}")
def bestpath(console: Console, match: Match, no: bool = False) -> None:
    """Change how the best path is chosen."""
    options, option = console.subject(BgpProcess).bestpath, match.text.partition("bgp ")[2]
    (options.discard if no else options.add)(option)


@ROUTER_BGP.command(f"timers bgp {TIMERS}", "no timers bgp [<old:0-65535> <old:0-65535>]")
def timers(console: Console, keepalive: int = DEFAULT_TIMERS[0], hold_time: int = DEFAULT_TIMERS[1]) -> None:
    """Adjust the keepalive and hold timers."""
    console.subject(BgpProcess).timers = keepalive, hold_time


@IPV4_ROUTES.command("[no] {synchronization|auto-summary}")
def legacy(console: Console, no: bool = False) -> None:
    """Off, as it is by default."""
    if not no:
        raise NotEmulated("BGP synchronization and automatic summaries")


@IPV4_ROUTES.command("maximum-paths <paths:1-32>", "no maximum-paths [<old:1-32>]")
def maximum_paths(console: Console, paths: int = 1) -> None:
    """Forward packets over multiple paths."""
    console.subject(BgpProcess).maximum_paths = paths


def _prefix(network: IPv4Address, mask: IPv4Address | None) -> IPv4Network:
    length = prefix_length(mask) if mask else classful_length(network)
    if length is None or network.packed[0] >= 224 or int(network) & (0xFFFFFFFF >> length):
        raise Rejected("% BGP: Incorrect network or mask configured")
    return IPv4Network((network, length))


@IPV4_ROUTES.command("[no] network <network:ipv4> [mask <mask:ipv4>] [route-map <name:word>]")
def announce(
    console: Console, network: IPv4Address, mask: IPv4Address | None = None, name: str | None = None, no: bool = False
) -> None:
    """Specify a network to announce via BGP."""
    networks = console.subject(BgpProcess).networks
    if no:
        networks.pop(_prefix(network, mask), None)
    else:
        networks[_prefix(network, mask)] = name


@IPV4_ROUTES.command("[no] aggregate-address <network:ipv4> <mask:ipv4> [as-set|summary-only]...")
def aggregate(console: Console, match: Match, network: IPv4Address, mask: IPv4Address, no: bool = False) -> None:
    """Configure BGP aggregate entries."""
    aggregates, prefix = console.subject(BgpProcess).aggregates, _prefix(network, mask)
    if no:
        aggregates.pop(prefix, None)
    elif prefix.prefixlen in (0, 32):
        raise Rejected("% BGP: Incorrect network or mask configured")
    else:
        aggregates[prefix] = sorted(set(match.keywords[1:]))


@ROUTER_BGP.command(f"{NEIGHBOR} remote-as {AS_NUMBER}")
def remote_as(console: Console, address: IPv4Address, as_number: int) -> None:
    """Specify a BGP neighbor."""
    process = console.subject(BgpProcess)
    if not 0 < address.packed[0] < 224 or address.is_loopback:
        raise Rejected("% Invalid neighbor address")
    if any(own.ip == address for port in console.config.interfaces.values() for own in port.addresses):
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

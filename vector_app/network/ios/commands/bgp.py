from ipaddress import IPv4Address, IPv4Network

from vector_app.network.ios.commands.kept import keep
from vector_app.network.ios.commands.not_emulated import not_emulated
from vector_app.network.ios.commands.redistribution import redistributes
from vector_app.network.ios.config.bgp import (
    DEFAULT_PREFERENCE,
    DEFAULT_TIMERS,
    Bgp,
    BgpProcess,
    classful_length,
)
from vector_app.network.ios.console import Console
from vector_app.network.ios.errors import NotEmulated, Rejected
from vector_app.network.ios.grammar import Match, explain
from vector_app.network.ios.ipv4 import is_class_a_to_c, prefix_length
from vector_app.network.ios.modes import CONFIG, USER, Mode
from vector_app.network.lab.checks.routing import RouteSource

IPV4_ROUTES = Mode("BGP's IPv4 routes, in either of its modes")
ROUTER_BGP = Mode("BGP router configuration", "(config-router)#", CONFIG, includes=(IPV4_ROUTES,))
ADDRESS_FAMILY = Mode("BGP address family configuration", "(config-router-af)#", ROUTER_BGP, includes=(IPV4_ROUTES,))
AS_NUMBER = "<as_number:1-4294967295>"
NEIGHBOR = "neighbor <address:ipv4>"
TIMERS = "<keepalive:0-65535> <hold_time:0-65535>"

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


@CONFIG.command(f"router bgp {AS_NUMBER}")
def router_bgp(console: Console, as_number: int) -> None:
    """Border Gateway Protocol (BGP)."""
    bgp = console.config[Bgp]
    bgp.process = bgp.process or BgpProcess(as_number)
    if bgp.process.as_number != as_number:
        raise Rejected(f"BGP is already running; AS is {bgp.process.as_number}")
    console.enter(ROUTER_BGP, bgp.process)


@CONFIG.command(f"no router bgp {AS_NUMBER}")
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
    if id and not is_class_a_to_c(id):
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

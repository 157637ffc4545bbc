"""The DHCP server, the relay agent, and an interface as a client."""

from ipaddress import IPv4Address, IPv4Network

from vector_app.network.ios.arguments import ARGUMENTS, Argument, matching
from vector_app.network.ios.commands.interfaces import existing
from vector_app.network.ios.commands.kept import keep_globally
from vector_app.network.ios.commands.not_emulated import not_emulated
from vector_app.network.ios.config.dhcp import DAY, Dhcp, Helpers, Pool, is_client
from vector_app.network.ios.console import Console
from vector_app.network.ios.errors import Rejected
from vector_app.network.ios.grammar import explain
from vector_app.network.ios.ipv4 import class_length, is_class_a_to_c, prefix_length
from vector_app.network.ios.live.dhcp import LiveDhcpClient, LiveDhcpServer
from vector_app.network.ios.modes import CONFIG, INTERFACE, PRIVILEGED, USER, Mode

POOL = Mode("DHCP pool configuration", "(dhcp-config)#", CONFIG)
MOST_SERVERS = 8
POOL_LENGTHS = range(8, 31)

ARGUMENTS["slash-length"] = Argument("/nn", "Prefix length", lambda word: int(matching(r"/[0-9]{1,2}")(word)[1:]))
ARGUMENTS["dhcp-domain"] = Argument("NAME", "Domain name", matching(r"[A-Za-z0-9_.-]{1,80}"))

explain({"ip dhcp": "DHCP server and relay", "infinite": "Infinite lease"})


@CONFIG.command("[no] service dhcp")
def service(console: Console, no: bool = False) -> None:
    """Enable DHCP server and relay agent."""
    console.config[Dhcp].enabled = not no


@CONFIG.command("[no] ip dhcp excluded-address <low:ipv4> [<high:ipv4>]")
def excluded_address(console: Console, low: IPv4Address, high: IPv4Address | None = None, no: bool = False) -> None:
    """Prevent DHCP from assigning certain addresses."""
    excluded, span = console.config[Dhcp].excluded, (low, high or low)
    if span[1] < low:
        raise Rejected(f"% [{low}, {high}] is an illegal address range.")
    if no and span not in excluded:
        raise Rejected(f"% Range [{low}, {span[1]}] is not in the database.")
    if no:
        excluded.remove(span)
    elif span not in excluded:
        excluded.append(span)


@CONFIG.command("ip dhcp pool <name:word>")
def pool(console: Console, name: str) -> None:
    """Configure DHCP address pools."""
    console.enter(POOL, console.config[Dhcp].pools.setdefault(name, Pool(name)))


@CONFIG.command("no ip dhcp pool <name:word>")
def no_pool(console: Console, name: str) -> None:
    """Configure DHCP address pools."""
    if not console.config[Dhcp].pools.pop(name, None):
        raise Rejected(f"% Pool {name} does not exist.")


@POOL.command("network <number:ipv4> [<mask:ipv4>|<length:slash-length>]")
def network(console: Console, number: IPv4Address, mask: IPv4Address | None = None, length: int | None = None) -> None:
    """Network number and mask."""
    own = console.subject(Pool)
    length = prefix_length(mask) if mask else class_length(number) if length is None else length
    if length not in POOL_LENGTHS or not is_class_a_to_c(number):
        raise Rejected(f"% {number} / {mask or length} is an invalid network.")
    wanted = IPv4Network((number, length), strict=False)
    for other in console.config[Dhcp].pools.values():
        if other is not own and other.network and other.network.overlaps(wanted):
            raise Rejected(f"% A pool already exists for network {other.network}: {other.name}.")
    own.network = wanted


@POOL.command("no network [<number:ipv4> [<mask:ipv4>|<length:slash-length>]]")
def no_network(console: Console) -> None:
    """Network number and mask."""
    console.subject(Pool).network = None


@POOL.command("default-router <addresses:ipv4>...", "no default-router [<old:ipv4>...]")
def default_router(console: Console, addresses: tuple[IPv4Address, ...] = ()) -> None:
    """Default routers."""
    console.subject(Pool).routers = _few(addresses)


@POOL.command("dns-server <addresses:ipv4>...", "no dns-server [<old:ipv4>...]")
def dns_server(console: Console, addresses: tuple[IPv4Address, ...] = ()) -> None:
    """DNS servers."""
    console.subject(Pool).dns_servers = _few(addresses)


def _few(addresses: tuple[IPv4Address, ...]) -> tuple[IPv4Address, ...]:
    if len(addresses) > MOST_SERVERS:
        raise Rejected(f"% At most {MOST_SERVERS} addresses can be given.")
    return addresses


@POOL.command("domain-name <name:dhcp-domain>", "no domain-name [<old:word>]")
def domain_name(console: Console, name: str = "") -> None:
    """Domain name."""
    console.subject(Pool).domain = name


@POOL.command("lease {<days:0-365> [<hours:0-23> [<minutes:0-59>]]|infinite}", "no lease [<old:line>]")
def lease(console: Console, days: int = 1, hours: int = 0, minutes: int = 0, infinite: bool = False) -> None:
    """Address lease time."""
    if not (total := days * DAY + hours * 60 + minutes):
        raise Rejected("% A lease must last at least one minute.")
    console.subject(Pool).minutes = None if infinite else total


@INTERFACE.command("ip helper-address <server:ipv4>")
def helper_address(console: Console, server: IPv4Address) -> None:
    """Specify a destination address for UDP broadcasts."""
    if not is_class_a_to_c(server):
        raise Rejected(f"% Invalid helper address {server}")
    for port in console.interfaces:
        if not port.routed:
            raise Rejected(f"% A helper address may not be configured on L2 links {port.name}")
    for port in console.interfaces:
        port[Helpers].addresses = list(dict.fromkeys([*port[Helpers].addresses, server]))


@INTERFACE.command("no ip helper-address [<server:ipv4>]")
def no_helper_address(console: Console, server: IPv4Address | None = None) -> None:
    """Specify a destination address for UDP broadcasts."""
    for port in console.interfaces:
        port[Helpers].addresses = [other for other in port[Helpers].addresses if server not in (None, other)]


@INTERFACE.command("[no] ip address dhcp")
def address_by_dhcp(console: Console, no: bool = False) -> None:
    """IP address negotiated via DHCP."""
    for port in console.interfaces:
        if not port.routed or port.is_loopback:
            raise Rejected(f"% {port.name} cannot get an address by DHCP.")
    for port in console.interfaces:
        port.dhcp = not no
        if port.dhcp:
            port.address, port.secondaries = None, []


@PRIVILEGED.command("renew dhcp <name:interface>")
def renew(console: Console, name: str) -> str:
    """Renew an interface's DHCP lease."""
    if not is_client(existing(console.config, name)):
        raise Rejected("Interface does not have a DHCP originated address")
    return "" if console.device.live(LiveDhcpClient).renew(name) else "% No DHCP server answered."


@PRIVILEGED.command("clear ip dhcp binding {*|<address:ipv4>}")
def clear_binding(console: Console, address: IPv4Address | None = None) -> None:
    """DHCP address bindings."""
    console.device.live(LiveDhcpServer).forget(address)


keep_globally(
    "no ip dhcp {use vrf connected|conflict logging}",
    "ip dhcp ping {packets|timeout} <value:0-10000>",
)
not_emulated("manual DHCP bindings", {POOL: "host|hardware-address|client-identifier|client-name"})
not_emulated(
    "other DHCP options", {POOL: "option|bootfile|next-server|netbios-name-server|netbios-node-type|import|class"}
)
not_emulated(
    "DHCP snooping, option 82 and ARP inspection",
    {
        CONFIG: "ip {dhcp {snooping|relay}|arp inspection}",
        INTERFACE: "ip {dhcp {snooping|relay}|arp inspection}",
        USER: "show ip {dhcp snooping|arp inspection}",
    },
)
not_emulated(
    "DHCP conflict logs and statistics",
    {USER: "show ip dhcp {conflict|server|database}", PRIVILEGED: "clear ip dhcp {conflict|server}"},
)
not_emulated(
    "DHCP client options and releasing a router's lease",
    {INTERFACE: "ip {dhcp client|address dhcp {client-id|hostname}}", PRIVILEGED: "release dhcp"},
)

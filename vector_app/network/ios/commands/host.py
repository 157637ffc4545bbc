"""A host's fixed set of Linux-style commands. There is no shell behind them."""

from ipaddress import IPv4Address, IPv4Interface, IPv4Network
from statistics import mean, pstdev

from vector_app.network.ios.arguments import ARGUMENTS, Argument, matching
from vector_app.network.ios.commands.traffic import MOST_HOPS, TELNET, hops, telnet_session
from vector_app.network.ios.config.base import Interface
from vector_app.network.ios.config.dhcp import is_client
from vector_app.network.ios.config.static import StaticRoute, StaticRoutes
from vector_app.network.ios.console import Console, Dialogue
from vector_app.network.ios.errors import Rejected
from vector_app.network.ios.ipv4 import is_host_address
from vector_app.network.ios.live.dhcp import LiveDhcpClient
from vector_app.network.ios.live.traffic import ConnectionFailed, Echo, IpAddress, LiveTraffic, Outcome
from vector_app.network.ios.modes import HOST

PING_INTERVAL = 0.02
ROUTE = "{default|<prefix:ipv4-prefix>}"
PING_OPTIONS = "[-c <count:1-2147483647>|-i <interval:seconds>|-s <size:0-18000>|-W <ignored:seconds>|-n|-4|-6]..."

ICMP_ERRORS = {
    Outcome.NET_UNREACHABLE: ("Destination Net Unreachable", " !N"),
    Outcome.HOST_UNREACHABLE: ("Destination Host Unreachable", " !H"),
    Outcome.FILTERED: ("Packet filtered", " !X"),
    Outcome.EXPIRED: ("Time to live exceeded", ""),
}
SOCKET_ERRORS = {
    Outcome.REFUSED: "Connection refused",
    Outcome.TIMEOUT: "Connection timed out",
    Outcome.NO_ROUTE: "Network is unreachable",
    Outcome.NET_UNREACHABLE: "Network is unreachable",
}
ELSEWHERE = {
    "ipconfig": "ip addr",
    "ifconfig": "ip addr",
    "tracert": "traceroute",
    "arp": "ip neigh",
    "route": "ip route",
}
NO_ROUTE_TO_HOST = "No route to host"

ARGUMENTS["seconds"] = Argument("SECONDS", "", lambda word: float(matching(r"[0-9]{1,2}(\.[0-9]{1,3})?")(word)))


@HOST.command("help")
def help(console: Console) -> list[str]:
    """help: list these commands."""
    usages = {command.help for command in HOST.commands_for(console.device.kind)}
    return [f"  {usage:58}{text}" for usage, _, text in (line.partition(": ") for line in sorted(usages)) if text]


def _ask_for_missing_leases(console: Console) -> None:
    """The client asks by itself only now and then, and what a pasted ping does must not depend on when."""
    client = console.device.live(LiveDhcpClient)
    for port in console.config.in_order():
        if is_client(port) and port.name not in client.leases():
            client.renew(port.name)


@HOST.command(f"ping {PING_OPTIONS} <target:ip> {PING_OPTIONS}")
def ping(console: Console, target: IpAddress, count: int = 4, interval: float = PING_INTERVAL, size: int = 56) -> None:
    """ping [-c COUNT] [-i SECONDS] ADDRESS: send echo requests."""
    traffic = console.device.live(LiveTraffic)
    _ask_for_missing_leases(console)
    sent, errors, times = 0, 0, []
    while sent < count and not console.interrupted.wait(max(interval, PING_INTERVAL) if sent else 0):
        [echo] = traffic.echo(target, [64], size=size)
        if not sent:
            if echo.outcome is Outcome.NO_ROUTE:
                console.say("ping: connect: Network is unreachable")
                return
            console.say(f"PING {target} ({target}) {size}({size + 28}) bytes of data.")
        sent += 1
        if echo.outcome is Outcome.REPLY:
            times.append(echo.milliseconds)
            console.say(
                f"{size + 8} bytes from {echo.responder}: icmp_seq={sent} ttl={echo.ttl} time={times[-1]:.3f} ms"
            )
        elif echo.responder:
            errors += 1
            console.say(f"From {echo.responder} icmp_seq={sent} {ICMP_ERRORS[echo.outcome][0]}")
    loss = 100 - 100 * len(times) // max(sent, 1)
    console.say(f"\n--- {target} ping statistics ---")
    console.say(
        f"{sent} packets transmitted, {len(times)} received, {f'+{errors} errors, ' * bool(errors)}{loss}% packet loss"
    )
    if times:
        figures = (min(times), mean(times), max(times), pstdev(times))
        console.say(f"rtt min/avg/max/mdev = {'/'.join(f'{figure:.3f}' for figure in figures)} ms")


@HOST.command("traceroute [-n|-4|-6]... <target:ip> [-n]")
def traceroute(console: Console, target: IpAddress) -> None:
    """traceroute ADDRESS: list the routers on the way."""
    console.say(f"traceroute to {target} ({target}), {MOST_HOPS} hops max, 60 byte packets")
    for ttl, echoes in hops(console, target):
        if echoes[0].outcome is Outcome.NO_ROUTE:
            console.say("connect: Network is unreachable")
            return
        responder = next((f"{echo.responder}  " for echo in echoes if echo.responder), "")
        console.say(f"{ttl:2}  {responder}{'  '.join(map(_timing, echoes))}")


def _timing(echo: Echo) -> str:
    return f"{echo.milliseconds:.3f} ms{ICMP_ERRORS.get(echo.outcome, ('', ''))[1]}" if echo.responder else "*"


@HOST.command("ping <name:word>", "traceroute <name:word>", "telnet <name:word>")
def by_name(console: Console, name: str) -> None:
    raise Rejected(f"{name}: Name or service not known. Give an address.")


@HOST.command(f"program={{{'|'.join(ELSEWHERE)}}} [<rest:line>]")
def from_another_system(console: Console, program: str) -> None:
    raise Rejected(f"{program}: command not found. On this host, use `{ELSEWHERE[program]}`.")


@HOST.command("telnet <target:ip> [<port:1-65535>]")
def telnet(console: Console, target: IpAddress, port: int = TELNET) -> Dialogue:
    """telnet ADDRESS [PORT]: log in to a device."""
    traffic = console.device.live(LiveTraffic)
    console.say(f"Trying {target}...")
    try:
        connection = traffic.connect(target, port)
    except ConnectionFailed as failure:
        console.say(f"telnet: Unable to connect to remote host: {SOCKET_ERRORS.get(failure.outcome, NO_ROUTE_TO_HOST)}")
        return
    console.say(f"Connected to {target}.")
    yield from telnet_session(console, connection, port)
    console.say("Connection closed by foreign host.")


@HOST.command("nc {-z|-v|-n|-zv|-vz|-w <ignored:seconds>}... <target:ip> <port:1-65535>")
def netcat(console: Console, target: IpAddress, port: int) -> str:
    """nc -z ADDRESS PORT: test a TCP port."""
    try:
        console.device.live(LiveTraffic).connect(target, port).close()
    except ConnectionFailed as failure:
        reason = SOCKET_ERRORS.get(failure.outcome, NO_ROUTE_TO_HOST)
        return f"nc: connect to {target} port {port} (tcp) failed: {reason}"
    return f"Connection to {target} {port} port [tcp/*] succeeded!"


def host_port(console: Console, name: str) -> Interface:
    if name not in console.config.interfaces:
        raise Rejected(f'Cannot find device "{name}"')
    return console.config.interfaces[name]


@HOST.command("ip address add <prefix:ipv4-prefix> dev <name:word>")
def add_address(console: Console, prefix: IPv4Interface, name: str) -> None:
    """ip addr add ADDRESS/LENGTH dev eth0: add an address."""
    port = host_port(console, name)
    if not is_host_address(prefix.ip):
        raise Rejected(f"Error: {prefix.ip} is not a host address.")
    if prefix in port.addresses:
        raise Rejected("RTNETLINK answers: File exists")
    _set_addresses(console, port, [*port.addresses, prefix])


@HOST.command("ip address {delete <prefix:ipv4-prefix>|flush} dev <name:word>")
def delete_address(console: Console, name: str, prefix: IPv4Interface | None = None) -> None:
    """ip addr del ADDRESS/LENGTH dev eth0: remove an address."""
    port = host_port(console, name)
    if prefix and prefix not in port.addresses:
        raise Rejected("RTNETLINK answers: Cannot assign requested address")
    _set_addresses(console, port, [address for address in port.addresses if prefix and address != prefix])


def _set_addresses(console: Console, port: Interface, addresses: list[IPv4Interface]) -> None:
    port.address, port.secondaries = next(iter(addresses), None), addresses[1:]
    # As on Linux, a route goes when its gateway is no longer on a subnet of the host's.
    static = console.config[StaticRoutes]
    static.routes = [route for route in static.routes if route.prefix.version == 6 or _on_link(console, route.next_hop)]
    console.device.commit()


def _on_link(console: Console, gateway: IpAddress | None) -> bool:
    ports = console.config.interfaces.values()
    return any(gateway in address.network for port in ports for address in port.addresses)


@HOST.command(f"ip route {{add|replace}} {ROUTE} via <gateway:ipv4> [dev <name:word>]")
def add_route(console: Console, gateway: IPv4Address, prefix: IPv4Interface | None = None, add: bool = False) -> None:
    """ip route add default via ADDRESS: set the gateway (or `replace` it)."""
    static, network = console.config[StaticRoutes], prefix.network if prefix else IPv4Network("0.0.0.0/0")
    if not _on_link(console, gateway):
        raise Rejected("Error: Nexthop has invalid gateway.")
    if add and any(route.prefix == network for route in static.routes):
        raise Rejected("RTNETLINK answers: File exists")
    static.remove(network, None, None)
    static.add(StaticRoute(network, gateway))
    console.device.commit()


@HOST.command(f"ip route delete {ROUTE} [via <gateway:ipv4>] [dev <name:word>]")
def delete_route(console: Console, prefix: IPv4Interface | None = None, gateway: IPv4Address | None = None) -> None:
    """ip route del default: remove the gateway."""
    if not console.config[StaticRoutes].remove(prefix.network if prefix else IPv4Network("0.0.0.0/0"), gateway, None):
        raise Rejected("RTNETLINK answers: No such process")
    console.device.commit()


@HOST.command("ip link set [dev] <name:word> {up|down}")
def set_link(console: Console, name: str, down: bool = False) -> None:
    """ip link set eth0 up|down: plug in or unplug."""
    host_port(console, name).shutdown = down
    console.device.commit()

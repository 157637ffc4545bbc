"""Ping, traceroute and telnet, in IOS's style."""

from collections.abc import Iterator

from vector_app.network.ios.commands.interfaces import existing
from vector_app.network.ios.config.login import Lines
from vector_app.network.ios.console import Ask, Console, Dialogue
from vector_app.network.ios.errors import Rejected
from vector_app.network.ios.grammar import NoMatch, explain
from vector_app.network.ios.live.interfaces import LiveInterfaces
from vector_app.network.ios.live.traffic import Connection, ConnectionFailed, Echo, IpAddress, LiveTraffic, Outcome
from vector_app.network.ios.login import open_vty
from vector_app.network.ios.modes import PRIVILEGED, USER, grammar
from vector_app.network.lab.topology import DeviceKind

TELNET = 23
HEADERS = 28
MOST_HOPS = 30
SILENT_HOPS = 4
"""A trace gives up after this many hops in a row that do not answer."""
PING_GAP = 0.002
DEEPEST_SESSION = 8
PING_OPTIONS = "repeat <count:1-2147483647>|size <bytes:36-18024>|timeout <ignored:0-3600>"
SOURCE = "source {<source_address:ip>|<source_interface:interface>}"

EXTENDED_PING = (
    ("Repeat count [5]: ", "repeat"),
    ("Datagram size [100]: ", "size"),
    ("Timeout in seconds [2]: ", "timeout"),
)

PING_MARKS = {Outcome.REPLY: "!", Outcome.TIMEOUT: ".", Outcome.NO_ROUTE: ".", Outcome.EXPIRED: "&"}
TRACE_MARKS = {Outcome.NET_UNREACHABLE: "!N", Outcome.HOST_UNREACHABLE: "!H", Outcome.FILTERED: "!A"}
CONNECT_ERRORS = {
    Outcome.REFUSED: "% Connection refused by remote host",
    Outcome.TIMEOUT: "% Connection timed out; remote host not responding",
}
UNREACHABLE = "% Destination unreachable; gateway or host down"

explain(
    {
        "repeat": "Number of packets",
        "size": "Datagram size",
        "timeout": "Accepted; a lab answers at once or never",
        "source": "Source address or interface",
    }
)


def _source(console: Console, target: IpAddress, address: IpAddress | None, interface: str | None) -> IpAddress | None:
    if not (address or interface):
        return None
    states = console.device.live(LiveInterfaces).states()
    chosen = [states[existing(console.config, interface).name]] if interface else states.values()
    usable = [own.ip for state in chosen for own in state.addresses if own.version == target.version]
    if not usable or (address and address not in usable):
        raise Rejected("% Invalid source. Must use the address of an interface that is up")
    return address or usable[0]


@USER.command(f"ping [ip|ipv6] <target:ip> [{PING_OPTIONS}|{SOURCE}]...")
def ping(
    console: Console,
    target: IpAddress,
    count: int = 5,
    bytes: int = 100,
    source_address: IpAddress | None = None,
    source_interface: str | None = None,
) -> str:
    """Send echo messages."""
    traffic = console.device.live(LiveTraffic)
    source = _source(console, target, source_address, source_interface)
    console.say(
        f"Type escape sequence to abort.\nSending {count}, {bytes}-byte ICMP Echos to {target}, timeout is 2 seconds:"
    )
    if source:
        console.say(f"Packet sent with a source address of {source}")
    own = {address.ip for port in console.config.in_order() for address in port.addresses}
    sent, times = 0, []
    while sent < count and not console.interrupted.wait(PING_GAP if sent else 0):
        [echo] = traffic.echo(target, [255], source=source, size=bytes - HEADERS)
        sent += 1
        # Linux reports its own failed ARP as an ICMP error. IOS only times out.
        mark = (
            "."
            if echo.outcome is Outcome.HOST_UNREACHABLE and echo.responder in own
            else PING_MARKS.get(echo.outcome, "U")
        )
        console.say(mark, end="\n" if sent % 70 == 0 and sent < count else "")
        if echo.outcome is Outcome.REPLY:
            times.append(_whole(echo))
    summary = f"\nSuccess rate is {100 * len(times) // max(sent, 1)} percent ({len(times)}/{sent})"
    if times:
        summary += f", round-trip min/avg/max = {min(times)}/{sum(times) // len(times)}/{max(times)} ms"
    return summary


@PRIVILEGED.command("ping")
def extended_ping(console: Console) -> Dialogue:
    """Send echo messages."""
    protocol = yield Ask("Protocol [ip]: ")
    line = f"ping {protocol} {(yield Ask('Target IP address: '))}"
    for question, keyword in EXTENDED_PING:
        if answer := (yield Ask(question)).strip():
            line += f" {keyword} {answer}"
    if (yield Ask("Extended commands [n]: ")).strip().lower().startswith("y"):
        source = (yield Ask("Source address or interface: ")).strip()
        line += f" source {source}" if source else ""
    try:
        match = grammar(USER, console.device.kind).parse(line)
    except NoMatch:
        raise Rejected("% Bad IP address or option") from None
    console.say(match.command.handler(console, **match.arguments))


def _whole(echo: Echo) -> int:
    return max(round(echo.milliseconds), 1)


def hops(console: Console, target: IpAddress, source: IpAddress | None = None) -> Iterator[tuple[int, list[Echo]]]:
    traffic = console.device.live(LiveTraffic)
    silent = 0
    for ttl in range(1, MOST_HOPS + 1):
        echoes = traffic.echo(target, [ttl] * 3, source=source)
        yield ttl, echoes
        silent = 0 if any(echo.responder for echo in echoes) else silent + 1
        arrived = any(echo.responder and echo.outcome is not Outcome.EXPIRED for echo in echoes)
        if arrived or silent == SILENT_HOPS or console.interrupted.is_set():
            return


@USER.command(f"traceroute [ip|ipv6] <target:ip> [numeric|{SOURCE}]...")
def traceroute(
    console: Console, target: IpAddress, source_address: IpAddress | None = None, source_interface: str | None = None
) -> None:
    """Trace the route to a destination."""
    source = _source(console, target, source_address, source_interface)
    console.say(f"Type escape sequence to abort.\nTracing the route to {target}")
    console.say("VRF info: (vrf in name/id, vrf out name/id)")
    for ttl, echoes in hops(console, target, source):
        responder = next((f"{echo.responder} " for echo in echoes if echo.responder), "")
        marks = [TRACE_MARKS.get(e.outcome, f"{_whole(e)} msec") if e.responder else " * " for e in echoes]
        console.say(f"{ttl:3} {responder}{' '.join(marks)}".rstrip())


@USER.command("ping [ip|ipv6] <name:word>", "traceroute [ip|ipv6] <name:word>", "telnet <name:word>")
def by_name(console: Console, name: str) -> None:
    """Names are not resolved: give an address."""
    raise Rejected("% Unrecognized host or address, or protocol not running.")


@USER.command("telnet <target:ip> [<port:1-65535>]")
def telnet(console: Console, target: IpAddress, port: int = TELNET) -> Dialogue:
    """Open a telnet connection."""
    traffic = console.device.live(LiveTraffic)
    console.say(f"Trying {target}{'' if port == TELNET else f', {port}'} ... ", end="")
    try:
        connection = traffic.connect(target, port)
    except ConnectionFailed as failure:
        console.say(f"\n{CONNECT_ERRORS.get(failure.outcome, UNREACHABLE)}")
        return
    console.say("Open")
    yield from telnet_session(console, connection, port)
    console.say(f"\n[Connection to {target} closed by foreign host]")


def telnet_session(console: Console, connection: Connection, port: int) -> Dialogue:
    server = connection.server
    line = server.running[Lines].vty_for("telnet") if port == TELNET and server.kind is not DeviceKind.HOST else None
    try:
        if line:
            yield from relay(console, open_vty(server, line), connection)
    finally:
        connection.close()


def relay(console: Console, far_end: Console, connection: Connection) -> Dialogue:
    """Pass lines to a far console for as long as the connection carries data and nobody logs out."""
    if console.depth >= DEEPEST_SESSION:
        raise Rejected(f"% At most {DEEPEST_SESSION} sessions may be nested.")
    console.far_end, far_end.interrupted, far_end.depth = far_end, console.interrupted, console.depth + 1
    try:
        if far_end.opening:
            console.say(far_end.opening)
        while not far_end.closed:
            line = yield Ask(far_end.prompt, far_end.hides_input)
            if not connection.carries_data():
                console.say("% The connection was lost.")
                return
            console.failed = far_end.send(line, lambda text: console.say(text, end="")).error
    finally:
        console.far_end = None

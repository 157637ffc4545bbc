from vector_app.network.emulator.network import Network
from vector_app.network.grading.observer import Seen, look
from vector_app.network.ios.live.fhrp import LiveFhrp
from vector_app.network.ios.live.interfaces import LiveInterfaces
from vector_app.network.ios.live.traffic import ConnectionFailed, Echo, IpAddress, LiveTraffic, Outcome
from vector_app.network.lab.checks.traffic import Connect, Ping, Target

PROBES = 3
TTL = 64
"""What Linux gives a packet that it sends."""
SCOUT_TIMEOUT = 0.02
MOST_HOPS = 24
FAILURES = {
    Outcome.TIMEOUT: "no answer",
    Outcome.NO_ROUTE: "no route at the sender",
    Outcome.NET_UNREACHABLE: "network unreachable",
    Outcome.HOST_UNREACHABLE: "host unreachable",
    Outcome.FILTERED: "filtered",
    Outcome.EXPIRED: "TTL expired",
    Outcome.REFUSED: "refused",
}


def resolve(network: Network, target: Target) -> IpAddress | None:
    if not isinstance(target, str):
        return target
    states = network.remembered(network.nodes[target].live(LiveInterfaces).states).values()
    return next((own.ip for state in states for own in state.addresses if own.version == 4), None)


def holder(network: Network, address: IpAddress) -> str | None:
    """The device that has an address, or that is active for a virtual one."""
    if owner := network.owner(address):
        return owner
    routers = (node for node in network.nodes.values() if node.definition.runs_ios)
    groups = (live for node in routers for live in node.live(LiveFhrp).groups())
    return next((live.active.device for live in groups if live.active and live.group.address == address), None)


def _path(network: Network, check: Ping, target: IpAddress, reply: Echo) -> list[str]:
    """The routers that a packet crosses, found by letting its TTL run out at each in turn.

    The way there is seldom longer than the reply's way back, so longer TTLs are tried only if those fall short.
    """
    traffic, most = network.nodes[check.device].live(LiveTraffic), min(len(network.nodes), MOST_HOPS)
    likely = min(TTL - reply.ttl + 1, most)
    echoes = traffic.echo(target, range(1, likely + 1), source=check.source)
    if likely < most and not any(echo.outcome is Outcome.REPLY for echo in echoes):
        echoes += traffic.echo(target, range(likely + 1, most + 1), source=check.source)
    return [_who(network, echo) for echo in echoes if echo.outcome is Outcome.EXPIRED]


def _who(network: Network, echo: Echo) -> str:
    return (echo.responder and holder(network, echo.responder)) or str(echo.responder)


@look.register
def ping(check: Ping, network: Network) -> Seen:
    if not (target := resolve(network, check.to)):
        return Seen(False, f"{check.to} has no address")
    traffic = network.nodes[check.device].live(LiveTraffic)
    # Linux rations its "unreachable" messages, so one probe goes first, and the rest only if it draws none.
    echoes = traffic.echo(target, [TTL], source=check.source, timeout=SCOUT_TIMEOUT)
    if echoes[0].outcome in (Outcome.REPLY, Outcome.TIMEOUT):
        echoes = traffic.echo(target, [TTL] * PROBES, source=check.source)
    replies = [echo for echo in echoes if echo.outcome is Outcome.REPLY]
    observed = f"{check.device} -> {target}: {len(replies)} of {len(echoes)} replies"
    if not replies:
        telling = max(echoes, key=lambda echo: echo.responder is not None)
        reporter = f", says {_who(network, telling)}" if telling.responder else ""
        return Seen(not check.succeeds, f"{observed} ({FAILURES[telling.outcome]}{reporter})")
    routers = _path(network, check, target, replies[0])
    remaining = iter(routers)
    as_asked = all(router in remaining for router in check.via) and not set(routers) & set(check.avoiding)
    return Seen(check.succeeds and as_asked, f"{observed}, by {', '.join(routers)}" if routers else observed)


@look.register
def connect(check: Connect, network: Network) -> Seen:
    if not (target := resolve(network, check.to)):
        return Seen(False, f"{check.to} has no address")
    attempt = f"{check.device} -> {target} port {check.port}"
    try:
        connection = network.nodes[check.device].live(LiveTraffic).connect(target, check.port)
    except ConnectionFailed as failure:
        return Seen(not check.succeeds, f"{attempt}: {FAILURES[failure.outcome]}")
    connection.close()
    return Seen(check.succeeds, f"{attempt}: connected to {connection.server.name}")

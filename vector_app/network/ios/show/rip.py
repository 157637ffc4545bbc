from collections.abc import Iterator
from ipaddress import IPv4Address
from itertools import groupby

from vector_app.network.ios.config.base import Config
from vector_app.network.ios.config.rip import Rip, classful
from vector_app.network.ios.console import Console
from vector_app.network.ios.live.rip import UNREACHABLE, LiveRip, RipRoute
from vector_app.network.ios.modes import USER
from vector_app.network.ios.show.durations import duration
from vector_app.network.ios.show.routing import NO_FILTERS, PROTOCOL_SUMMARIES, information_sources


def _port_towards(config: Config, address: IPv4Address) -> str:
    return next((port.name for port in config.in_order() for own in port.addresses if address in own.network), "")


@USER.command("show ip rip database")
def database(console: Console) -> list[str]:
    """RIP's routes, including those that lost to another protocol's."""
    if not console.config[Rip].process:
        return []
    routes = sorted(console.device.live(LiveRip).database(), key=lambda route: route.prefix)
    lines: list[str] = []
    shown = (route for route in routes if route.origin != "summary")
    for major, group in groupby(shown, key=lambda route: classful(route.prefix.network_address)):
        lines.append(f"{major if int(major.network_address) else '0.0.0.0/0'}    auto-summary")
        for _, ways in groupby(group, key=lambda route: route.prefix):
            lines += _entry(console.config, list(ways))
    return lines


def _entry(config: Config, ways: list[RipRoute]) -> Iterator[str]:
    route = ways[0]
    if route.hops == UNREACHABLE:
        yield f"{route.prefix} is possibly down"
    elif route.origin == "connected":
        yield f"{route.prefix}    directly connected, {_port_towards(config, route.prefix.network_address)}"
    elif not route.next_hop:
        yield f"{route.prefix}    redistributed"
    else:
        yield str(route.prefix)
        for way in ways:
            port = _port_towards(config, way.next_hop or route.next_hop)
            yield f"    [{way.hops}] via {way.next_hop}, {duration(way.age)}, {port}"


def _protocol_summary(console: Console) -> Iterator[str]:
    if not (process := console.config[Rip].process):
        return
    live = console.device.live(LiveRip)
    update, invalid, holddown, flush = process.timers
    yield 'Routing Protocol is "rip"'
    yield from NO_FILTERS
    yield f"  Sending updates every {update} seconds"
    yield f"  Invalid after {invalid} seconds, hold down {holddown}, flushed after {flush}"
    yield f"  Redistributing: {', '.join([*(rule.origin for rule in process.redistribution.in_order()), 'rip'])}"
    receives = f"version {process.version}" if process.version else "any version"
    yield f"  Default version control: send version {process.sends}, receive {receives}"
    if active := [name for name in live.interfaces() if name not in process.passive]:
        yield "    Interface             Send  Recv  Triggered RIP  Key-chain"
        yield from (f"    {name:21} {process.sends:<5} {process.receives}" for name in active)
    yield f"  Automatic network summarization is {'' if process.auto_summary else 'not '}in effect"
    yield f"  Maximum path: {process.maximum_paths}"
    yield "  Routing for Networks:"
    yield from (f"    {network}" for network in sorted(process.networks))
    if passive := [port.name for port in console.config.in_order() if port.name in process.passive]:
        yield "  Passive Interface(s):"
        yield from (f"    {name}" for name in passive)
    heard = ((route.next_hop, route.age) for route in live.database() if route.next_hop and route.hops < UNREACHABLE)
    yield from information_sources(heard, process.distance)


PROTOCOL_SUMMARIES.append(_protocol_summary)

from collections.abc import Iterator
from ipaddress import IPv4Address

from vector_app.network.emulator.network import Network
from vector_app.network.grading.causes.acl import filters
from vector_app.network.grading.causes.traffic import follow
from vector_app.network.grading.checks.traffic import resolve
from vector_app.network.grading.explainer import Cause, explain
from vector_app.network.ios.config.acl import AccessLists
from vector_app.network.ios.config.base import Config
from vector_app.network.ios.config.nat import Nat, on_side
from vector_app.network.lab.checks.nat import Published, Translated


def _is_picked(config: Config, name: str, source: IPv4Address) -> bool:
    access_list = config[AccessLists].in_force(name)
    entries = access_list.in_order() if access_list else []
    return next((entry.permits for _, entry in entries if source in entry.source), False)


def _faults(config: Config, source: IPv4Address) -> Iterator[str]:
    static, dynamic = config[Nat].mappings(config)
    yield from (f"has no `ip nat {side}` interface" for side in ("inside", "outside") if not on_side(config, side))
    if any(source in own.network for port in on_side(config, "outside") for own in port.addresses):
        yield f"has `ip nat outside` on the interface that faces {source}"
    picking = [mapping for mapping in dynamic if _is_picked(config, mapping.access_list, source)]
    if not picking and all(mapping.local != source for mapping in static):
        yield f"has no static mapping for {source}, and no NAT rule whose access list permits it"
    for mapping in picking:
        if mapping.pool and mapping.pool not in config[Nat].pools:
            yield f"translates to the pool {mapping.pool}, which does not exist"


def _why_untranslated(network: Network, host: str, path: list[str]) -> Iterator[Cause]:
    source = resolve(network, host)
    configs = {name: network.nodes[name].running for name in path}
    translating = [name for name, config in configs.items() if any(config[Nat].mappings(config))]
    if not translating:
        yield Cause(host, f"No router on the path {', '.join(path)} has a NAT rule.")
    for name in translating if isinstance(source, IPv4Address) else ():
        yield from (Cause(name, f"{name} {fault}.") for fault in _faults(configs[name], IPv4Address(source)))
    yield from filters(network, path)


@explain.register
def translated(check: Translated, network: Network) -> Iterator[Cause]:
    journey = follow(network, check.device, check.to)
    yield from journey.causes or _why_untranslated(network, check.device, journey.devices)


@explain.register
def published(check: Published, network: Network) -> Iterator[Cause]:
    if check.succeeds and (client := resolve(network, check.device)):
        journey = follow(network, check.server, client)
        yield from journey.causes or _why_untranslated(network, check.server, journey.devices)

"""A router's BGP config as bgpd takes it, with IOS's defaults and with no waiting."""

import hashlib
from collections.abc import Collection, Iterator
from ipaddress import IPv4Address

from vector_app.network.emulator.frr import Stanzas
from vector_app.network.emulator.names import linux_name
from vector_app.network.emulator.policy import FrrPolicy
from vector_app.network.emulator.redistribution import redistribution_lines
from vector_app.network.ios.config.base import Config
from vector_app.network.ios.config.bgp import BgpProcess, Neighbor
from vector_app.network.lab.checks.routing import RouteSource

FAMILY = "address-family ipv4 unicast"
CONNECT_TIMER = "timers connect 1"
LIKE_IOS = ("no bgp ebgp-requires-policy", "bgp network import-check")
EVERY_ROUTER = (
    *LIKE_IOS,
    # A session ends with the route to its neighbour, instead of a hold time later.
    "bgp fast-convergence",
    "coalesce-time 0",
)
PLAIN_FLAGS = {"next-hop-self", "route-reflector-client", "default-originate", "allowas-in", "as-override"}


def stanzas(config: Config, process: BgpProcess, router_id: IPv4Address, neighbors: Collection[Neighbor]) -> Stanzas:
    policy, router = FrrPolicy(config, "bgpd"), f"router bgp {process.as_number}"
    general = [
        f"bgp router-id {router_id}",
        *EVERY_ROUTER,
        f"bgp default local-preference {process.local_preference}",
        *(f"bgp {option}" for option in sorted(process.bestpath)),
        *(f"neighbor {each.address} {line}" for each in neighbors for line in _session(each)),
    ]
    return policy.ahead_of(
        {
            (): ["bgp route-map delay-timer 0"],
            (router,): general,
            (router, FAMILY): family(config, process, neighbors, policy),
        }
    )


def family(config: Config, process: BgpProcess, neighbors: Collection[Neighbor], policy: FrrPolicy) -> list[str]:
    return [
        f"maximum-paths {process.maximum_paths}",
        "maximum-paths ibgp 1",
        *_origins(process, policy),
        *redistribution_lines(config, RouteSource.BGP, process.redistribution, policy),
        *(f"neighbor {each.address} {line}" for each in neighbors for line in _family(each, policy)),
    ]


def peering(neighbor: Neighbor) -> Iterator[str]:
    yield f"remote-as {neighbor.remote_as}"
    if not neighbor.is_enabled:
        yield "shutdown"
    yield from neighbor.flags & {"disable-connected-check"}
    if neighbor.hops:
        yield f"ebgp-multihop {neighbor.hops}"
    if neighbor.update_source:
        yield f"update-source {linux_name(neighbor.update_source)}"


def _session(neighbor: Neighbor) -> Iterator[str]:
    yield from peering(neighbor)
    if neighbor.password:
        yield f"password {hashlib.sha256(neighbor.password.encode()).hexdigest()[:32]}"
    yield "timers 1 9"
    yield CONNECT_TIMER


def _origins(process: BgpProcess, policy: FrrPolicy) -> Iterator[str]:
    for prefix, name in process.networks.items():
        yield f"network {prefix}{f' route-map {policy.route_map(name)}' if name else ''}"
    for prefix, options in process.aggregates.items():
        yield " ".join([f"aggregate-address {prefix}", *options])


def _family(neighbor: Neighbor, policy: FrrPolicy) -> Iterator[str]:
    # With every update kept, a new inbound filter applies without asking the neighbour for anything.
    yield "soft-reconfiguration inbound"
    yield from sorted(neighbor.flags & PLAIN_FLAGS)
    if "remove-private-as" in neighbor.flags:
        yield "remove-private-AS"
    if neighbor.weight is not None:
        yield f"weight {neighbor.weight}"
    for (kind, direction), name in neighbor.filters.items():
        by_name = {
            "prefix-list": policy.prefix_list,
            "route-map": policy.route_map,
            "distribute-list": policy.access_list,
        }
        yield f"{kind} {by_name[kind](name) if kind in by_name else policy.path_list(int(name))} {direction}"

"""A router's routing table, which zebra keeps and installs in the kernel."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from ipaddress import IPv4Network, IPv6Network, ip_address, ip_network
from typing import TYPE_CHECKING, Any, Self

from vector_app.network.emulator.driver import Activity, Driver, Stage
from vector_app.network.emulator.frr import Stanzas
from vector_app.network.emulator.names import TWIN, ios_name
from vector_app.network.ios.live.routing import LiveRoutes, NextHop, RouteEntry
from vector_app.network.lab.checks.routing import RouteSource

if TYPE_CHECKING:
    from vector_app.network.emulator.node import Node

Subtypes = Mapping[IPv4Network | IPv6Network, str]
SOURCES = {source.value: source for source in RouteSource} | {"ospf6": RouteSource.OSPF, "kernel": RouteSource.STATIC}
ZEBRA: Stanzas = {
    (): [
        # IOS never resolves a next hop through the default route. If FRR did, a floating static would not take over.
        "no ip nht resolve-via-default",
        "no ipv6 nht resolve-via-default",
        # The kernel drops a next-hop object with its link, behind zebra's back.
        "no zebra nexthop kernel enable",
        "zebra work-queue 0",
    ]
}


class Routing(Driver, LiveRoutes):
    order = Stage.ROUTING_TABLE

    def __init__(self, node: "Node") -> None:
        super().__init__(node)
        self.zebra = self.daemon("zebra")
        self.subtypes: dict[str, Callable[[], Subtypes]] = {}
        """By zebra's name for a protocol, how to learn which of its routes are IA, E2 and so on."""

    def apply(self) -> None:
        self.zebra.configure(ZEBRA)

    def _table(self, version: int) -> list[dict[str, Any]]:
        table = self.zebra.json("show ip route" if version == 4 else "show ipv6 route")
        return [route for routes in table.values() for route in routes]

    def routes(self, version: int = 4) -> list[RouteEntry]:
        chosen = [route for route in self._table(version) if route.get("selected") and route["protocol"] in SOURCES]
        in_use = {route["protocol"] for route in chosen}
        subtypes = {protocol: read() for protocol, read in self.subtypes.items() if protocol in in_use}
        entries = [
            replace(entry, subtype=subtypes.get(route["protocol"], {}).get(entry.prefix, ""))
            for route in chosen
            if (entry := _entry(route)).next_hops and not entry.prefix.is_link_local
        ]
        return sorted(entries, key=lambda entry: entry.prefix)

    @classmethod
    def survey(cls, drivers: Sequence[Self]) -> Activity:
        tables = [driver._table(4) + driver._table(6) for driver in drivers]
        state = [
            [(r["prefix"], r["protocol"], r.get("metric"), r.get("installed"), r["nexthops"]) for r in table]
            for table in tables
        ]
        under_way = (work for driver, table in zip(drivers, tables, strict=True) for work in driver._under_way(table))
        return Activity(state, next(under_way, ""))

    def _under_way(self, table: list[dict[str, Any]]) -> Iterator[str]:
        if any(route.get("queued") for route in table):
            yield f"{self.node.name} has routes waiting for the kernel"
        # zebra hears of addresses on a thread that also waits for the kernel, and meanwhile answers as if all is done.
        connected = {route["prefix"] for route in table if route["protocol"] == "connected"}
        for port in self.node.running.in_order():
            subnets = {str(own.network) for own in port.addresses + port.ipv6_addresses}
            if self.zebra.is_running and subnets - connected and self.node.is_up(port.name):
                yield f"{self.node.name} has not noticed an address on {port.name}"


def _entry(route: dict[str, Any]) -> RouteEntry:
    source = SOURCES[route["protocol"]]
    hops = [hop for hop in route["nexthops"] if hop.get("active") and not hop.get("duplicate")]
    if source is RouteSource.CONNECTED:
        hops = [hop for hop in hops if TWIN not in hop["interfaceName"]]
    # Like IOS, show a recursive next hop as it was given, but with the interface that it resolves to.
    resolved = next((hop["interfaceName"] for hop in hops if "interfaceName" in hop), "")
    next_hops = [
        NextHop(
            ip_address(hop["ip"]) if "ip" in hop else None,
            "Null0" if hop.get("unreachable") else ios_name(hop.get("interfaceName", resolved)),
        )
        for hop in hops
        if not hop.get("resolver")
    ]
    prefix = ip_network(route["prefix"])
    # ripd counts a neighbour's own network as two hops, where IOS counts one.
    metric = route.get("metric", 0) - (source is RouteSource.RIP)
    return RouteEntry(prefix, source, next_hops, route.get("distance", 0), metric, route["uptime"])

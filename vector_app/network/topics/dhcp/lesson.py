from collections.abc import Iterator

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.elements import Device, Interface
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.network import Network
from vector_app.network.ios.config.dhcp import DAY
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.dhcp import Leased
from vector_app.network.lab.checks.system import Configured
from vector_app.network.lab.tasks import Step, Task
from vector_app.network.topics.composer.steps import (
    address_line,
    by_device,
    configure,
    configure_interface,
    masked,
    on_interface,
    run,
    under,
)
from vector_app.network.topics.composer.topic import Phase, PossibleFault, Topic, gets_through
from vector_app.network.topics.dhcp.faults import dhcp_faults, helper_line
from vector_app.network.topics.dhcp.needs import dhcp_needs
from vector_app.network.topics.dhcp.plan import leased_uplinks, pools
from vector_app.network.topics.dhcp.pools import Pool
from vector_app.network.topics.ipv4_addressing.plan import port_lines

BY_DHCP = "ip address dhcp"


class Dhcp(Topic):
    id = "dhcp"
    order = Phase.SERVICES + 70

    def needs(self, blueprint: Blueprint) -> Needs:
        return dhcp_needs(blueprint)

    def is_needed(self, network: Network) -> bool:
        return any(subnet.clients for subnet in network.subnets)

    def setup(self, network: Network) -> Iterator[Step]:
        """A router that is to lease starts with a fixed address, so that earlier lessons can use its link."""
        for client in (client for subnet in network.subnets for client in subnet.clients):
            if client.device.is_host:
                yield run(client.device, f"dhclient {client.name}")
            else:
                yield configure(client.device, *port_lines(client, address_line(client.address)))
        for number, edge in enumerate(leased_uplinks(network), start=1):
            yield configure(edge.subnet.members[0].device, *_provider_pool(network, edge, number))

    def tasks(self, network: Network) -> Iterator[Task]:
        for_pcs = [pool for pool in pools(network) if all(client.device.is_host for client in pool.lan.clients)]
        if local := [pool for pool in for_pcs if not pool.relays]:
            yield from self._local_tasks(network, local)
        by_relays: dict[tuple[Device, ...], list[Pool]] = {}
        for pool in for_pcs:
            if pool.relays:
                by_relays.setdefault(tuple(relay.device for relay in pool.relays), []).append(pool)
        for relays, remote in by_relays.items():
            yield self._whole_pools("relay", network, remote, [], suffix=relays[0] if len(by_relays) > 1 else "")
        if for_routers := [pool for pool in pools(network) if pool not in for_pcs]:
            clients = [client for pool in for_routers for client in pool.lan.clients if not client.device.is_host]
            yield self._whole_pools("client", network, for_routers, clients)
        if edges := leased_uplinks(network):
            yield self.task(
                "uplink",
                network,
                steps=[configure_interface(edge, BY_DHCP) for edge in edges],
                checks=[_leases_uplink(network, edge) for edge in edges],
                verify=[run(edges[0].device, "show dhcp lease")],
                edges=edges,
            )

    def faults(self, network: Network) -> Iterator[PossibleFault]:
        return dhcp_faults(self, network)

    def notes(self, network: Network) -> Iterator[str]:
        if idle := [pool.lan for pool in pools(network) if not pool.client]:
            yield self.phrase("no_client", lans=idle)

    def _local_tasks(self, network: Network, local: list[Pool]) -> Iterator[Task]:
        shown = next((pool for pool in local if pool.client), None)
        renew = [run(shown.client.device, "dhclient")] if shown and shown.client else []
        yield self.task(
            "pool",
            network,
            steps=by_device((pool.server, [*pool.exclusions, *pool.inside(pool.network_line)]) for pool in local),
            checks=[check for pool in local for check in pool.checks(addresses=True)],
            verify=[*renew, run(shown.server, "show ip dhcp binding")] if shown else [],
            pools=local,
            shown=shown,
        )
        yield self.task(
            "gateway",
            network,
            steps=by_device((pool.server, pool.inside(*pool.option_lines)) for pool in local),
            checks=[check for pool in local for check in pool.checks(options=True)],
            verify=[*renew, run(shown.client.device, "ip route")] if shown and shown.client else [],
            pools=local,
            shown=shown,
        )
        # A day is the default, so that alone would leave nothing to do.
        if any(pool.domain or pool.minutes not in (None, DAY) for pool in local):
            termed = [pool for pool in local if pool.term_lines]
            yield self.task(
                "terms",
                network,
                steps=by_device((pool.server, pool.inside(*pool.term_lines)) for pool in termed),
                checks=[check for pool in termed for check in pool.checks(terms=True)],
                verify=renew if shown in termed else [],
                pools=termed,
                shown=shown,
            )

    def _whole_pools(
        self, key: str, network: Network, served: list[Pool], routers: list[Interface], suffix: object = ""
    ) -> Task:
        steps = by_device((pool.server, pool.whole) for pool in served)
        steps += by_device(
            (each.device, on_interface(each, helper_line(pool))) for pool in served for each in pool.relays
        )
        steps += [configure_interface(router, BY_DHCP) for router in routers]
        checks: list[Check] = []
        for pool in served:
            checks += pool.checks(addresses=True, options=True, terms=True)
            checks += [_relays(pool, relay) for relay in pool.relays]
        shown = next((pool for pool in served if pool.client), None)
        verify = []
        if routers:
            verify = [run(routers[0].device, "show dhcp lease")]
        elif shown and shown.client:
            verify = [run(shown.client.device, "dhclient"), run(shown.server, "show ip dhcp binding")]
        return self.task(
            key, network, steps=steps, checks=checks, verify=verify, suffix=suffix, pools=served, shown=shown
        )


def _relays(pool: Pool, relay: Interface) -> Configured:
    return Configured(device=relay.device.name, under=f"interface {relay.name}", line=helper_line(pool))


def _provider_pool(network: Network, edge: Interface, number: int) -> list[str]:
    """It has only the address that the edge starts with, so routes and translations that name it stay right."""
    uplink, provider = edge.subnet.network, edge.subnet.members[0]
    lines = []
    for low, high in ((uplink[1], edge.ip - 1), (edge.ip + 1, uplink[-2])):
        if low < high or low == high != provider.ip:
            lines.append(f"ip dhcp excluded-address {low} {high}")
    # A default route from the lease would do the learner's work, where typing one is a task.
    gateway = [] if "default-route" in network.needs.teaches else [f"default-router {provider.ip}"]
    name = "CUSTOMERS" if number == 1 else f"CUSTOMERS-{number}"
    return [*lines, *under(f"ip dhcp pool {name}", f"network {masked(uplink)}", *gateway)]


def _leases_uplink(network: Network, edge: Interface) -> Leased:
    provider = edge.subnet.members[0]
    reaches = provider.ip if gets_through(network, edge, provider) else None
    return Leased(device=edge.device.name, interface=edge.name, network=edge.subnet.network, reaches=reaches)

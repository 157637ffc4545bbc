from collections.abc import Iterator
from ipaddress import IPv4Address, IPv4Network

from vector_app.network.blueprint.elements import Device
from vector_app.network.blueprint.network import Network
from vector_app.network.topics.composer.steps import by_device, masked, on_interface, run
from vector_app.network.topics.composer.topic import PossibleFault, Topic
from vector_app.network.topics.dhcp.plan import pools
from vector_app.network.topics.dhcp.pools import Pool

PART_BROKEN = {
    "wrong-default-router": "gateway",
    "missing-default-router": "gateway",
    "missing-dns-server": "DNS",
    "wrong-dns-server": "DNS",
}
"""Any other fault leaves a client with no lease at all, and one of those is enough for each."""
WRONG_DNS = (IPv4Address("192.0.2.253"), IPv4Address("192.0.2.252"))

Lines = list[tuple[Device, list[str]]]
Change = tuple[str, Lines, Lines]
"""A kind of fault, and the lines that plant and fix it."""


def helper_line(pool: Pool) -> str:
    assert pool.helper, "only a pool that is relayed has a helper address"
    return f"ip helper-address {pool.helper.ip}"


def dhcp_faults(topic: Topic, network: Network) -> Iterator[PossibleFault]:
    servers = set()
    for pool in pools(network):
        if not (pool.client and pool.client.device.is_host):
            continue
        changes = [*_pool_changes(network, pool), *_relay_changes(pool)]
        if pool.server not in servers:
            servers.add(pool.server)
            changes.append(
                ("dhcp-service-off", [(pool.server, ["no service dhcp"])], [(pool.server, ["service dhcp"])])
            )
        for kind, plant, fix in changes:
            yield topic.fault(
                kind,
                network,
                plant=by_device(plant),
                fix=by_device(fix),
                symptom=[pool.leasing()],
                verify=[run(pool.client.device, "dhclient")],
                touches=[f"{pool.client.device} {PART_BROKEN.get(kind, 'lease')}"],
                pool=pool,
                client=pool.client.device,
            )


def _pool_changes(network: Network, pool: Pool) -> Iterator[Change]:
    subnet, (gateway, *dns) = pool.lan.network, pool.option_lines
    swaps = [("missing-default-router", "no default-router", gateway)]
    if pool.lan.free_address != subnet.broadcast_address:
        swaps.append(("wrong-default-router", f"default-router {pool.lan.free_address}", gateway))
    if dns:
        wrong = next(address for address in WRONG_DNS if address != pool.dns[0])
        swaps += [("missing-dns-server", "no dns-server", dns[0]), ("wrong-dns-server", f"dns-server {wrong}", dns[0])]
    elsewhere = IPv4Network((int(subnet.network_address) ^ (1 << 23), subnet.prefixlen), strict=False)
    if not any(elsewhere.overlaps(other.network) for other in network.subnets):
        swaps.append(("wrong-pool-network", f"network {masked(elsewhere)}", pool.network_line))
    for kind, plant, fix in swaps:
        yield kind, [(pool.server, pool.inside(plant))], [(pool.server, pool.inside(fix))]
    everything = f"ip dhcp excluded-address {subnet[1]} {subnet[-2]}"
    undone = [f"no {line}" for line in pool.exclusions]
    yield (
        "pool-excluded",
        [(pool.server, [*undone, everything])],
        [(pool.server, [f"no {everything}", *pool.exclusions])],
    )


def _relay_changes(pool: Pool) -> Iterator[Change]:
    if not pool.helper:
        return
    right = helper_line(pool)

    def on_relays(*lines: str) -> Lines:
        return [(relay.device, on_interface(relay, *lines)) for relay in pool.relays]

    yield "missing-helper", on_relays(f"no {right}"), on_relays(right)
    roomy = [each for each in (pool.helper.subnet, pool.lan) if each.free_address != each.network.broadcast_address]
    if roomy:
        wrong = f"ip helper-address {roomy[0].free_address}"
        yield "wrong-helper", on_relays(f"no {right}", wrong), on_relays(f"no {wrong}", right)

from vector_app.network.emulator.network import Network
from vector_app.network.grading.observer import Seen, look
from vector_app.network.ios.config.dhcp import Dhcp, Pool, is_client
from vector_app.network.ios.live.dhcp import Lease, LiveDhcpClient
from vector_app.network.lab import ports
from vector_app.network.lab.checks.dhcp import HasPool, Leased
from vector_app.network.lab.checks.traffic import Ping

HOUR = 3600


@look.register
def leased(check: Leased, network: Network) -> Seen:
    node, name = network.nodes[check.device], f"{check.device} {ports.short(check.interface)}"
    port = node.running.interfaces.get(check.interface)
    if not (port and is_client(port)):
        return Seen(False, f"{name} is not a DHCP client")
    if not (lease := node.live(LiveDhcpClient).renew(check.interface)):
        return Seen(False, f"no DHCP server answers {name}")
    as_asked = (
        lease.address.network == check.network
        and (not check.above or lease.address.ip > check.above)
        and (not check.server or check.server == network.owner(lease.server))
        and check.gateway in (None, lease.gateway)
        and check.dns_server in (None, *lease.dns_servers)
        and (not check.domain or check.domain.lower() == lease.domain.lower())
        and (not check.hours or check.hours * HOUR == lease.seconds)
    )
    observed = f"{name} leased {_describe(lease)}"
    if not (as_asked and check.reaches):
        return Seen(as_asked, observed)
    ping = look(Ping(device=check.device, to=check.reaches), network)
    return Seen(ping.passed, f"{observed}; {ping.observed}")


def _describe(lease: Lease) -> str:
    return (
        f"{lease.address} from {lease.server} {f'for {lease.seconds / HOUR:g} hours' if lease.seconds else 'for ever'}"
        f" (gateway {lease.gateway or 'none'}, DNS {' '.join(map(str, lease.dns_servers)) or 'none'},"
        f" domain {lease.domain or 'none'})"
    )


@look.register
def has_pool(check: HasPool, network: Network) -> Seen:
    dhcp, subnet = network.nodes[check.device].running[Dhcp], check.network
    pool = next((pool for pool in dhcp.pools.values() if pool.network == subnet), None)
    if not (pool and dhcp.enabled):
        return Seen(False, f"{check.device} serves no pool for {subnet}")
    free = list(dhcp.free_ranges(subnet, []))
    as_asked = (
        (not check.name or check.name.lower() == pool.name.lower())
        and (check.excluded is None or free == list(Dhcp(excluded=check.excluded).free_ranges(subnet, [])))
        and check.gateway in (None, *pool.routers[:1])
        and set(check.dns_servers) <= set(pool.dns_servers)
        and (not check.domain or check.domain.lower() == pool.domain.lower())
        and check.minutes in (None, pool.minutes or 0)
        and not (check.no_others and _has_others(check, pool))
    )
    leasable = " and ".join(f"{low} to {high}" for low, high in free) or "nothing"
    return Seen(as_asked, f"{check.device}'s pool {pool.name} leases {leasable} ({', '.join(pool.lines())})")


def _has_others(check: HasPool, pool: Pool) -> bool:
    """A pool may hand out any DNS servers where none was named."""
    return len(pool.routers) > 1 or bool(check.dns_servers and set(pool.dns_servers) - set(check.dns_servers))

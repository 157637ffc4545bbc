import time
from collections.abc import Iterator
from ipaddress import IPv4Address, IPv4Network

from vector_app.network.ios.config.dhcp import Dhcp
from vector_app.network.ios.console import Console
from vector_app.network.ios.errors import Rejected
from vector_app.network.ios.live.dhcp import Binding, Lease, LiveDhcpClient, LiveDhcpServer
from vector_app.network.ios.live.interfaces import LiveInterfaces, dotted
from vector_app.network.ios.modes import USER
from vector_app.network.ios.show.durations import duration

FOR_EVER = 2**32 - 1


@USER.command("show ip dhcp binding [<address:ipv4>]")
def bindings(console: Console, address: IPv4Address | None = None) -> list[str]:
    """DHCP address bindings."""
    return [
        "Bindings from all pools not associated with VRF:",
        "IP address          Client-ID/              Lease expiration        Type",
        "                    Hardware address/",
        "                    User name",
        *(
            f"{binding.address!s:19} {dotted(binding.mac):23} {_expiry(binding):23} Automatic"
            for binding in console.device.live(LiveDhcpServer).bindings()
            if address in (None, binding.address)
        ),
    ]


def _expiry(binding: Binding) -> str:
    """In one word, unlike IOS's, since ntc-templates takes no more."""
    return time.strftime("%Y-%m-%dT%H:%M", time.gmtime(binding.expires_at)) if binding.expires_at else "Infinite"


@USER.command("show ip dhcp pool [<name:word>]")
def pools(console: Console, name: str = "") -> list[str]:
    """DHCP pools information."""
    dhcp = console.config[Dhcp]
    if name and name not in dhcp.pools:
        raise Rejected(f"% Pool {name} does not exist.")
    bound = [binding.address for binding in console.device.live(LiveDhcpServer).bindings()]
    chosen = (pool for pool in dhcp.pools.values() if name in ("", pool.name))
    return [line for pool in chosen for line in ["", f"Pool {pool.name} :", *_usage(dhcp, pool.network, bound)]]


def _usage(dhcp: Dhcp, network: IPv4Network | None, bound: list[IPv4Address]) -> Iterator[str]:
    leased = sum(address in network for address in bound) if network else 0
    yield " Utilization mark (high/low)    : 100 / 0"
    yield " Subnet size (first/next)       : 0 / 0"
    yield f" Total addresses                : {network.num_addresses - 2 if network else 0}"
    yield f" Leased addresses               : {leased}"
    yield " Pending event                  : none"
    yield f" {int(bool(network))} subnet is currently in the pool{' :' if network else ''}"
    if network:
        following = next((low for low, _ in dhcp.free_ranges(network, bound)), "0.0.0.0")
        yield " Current index        IP address range                    Leased addresses"
        yield f" {following!s:20} {network[1]!s:16} - {network[-2]!s:17} {leased}"


@USER.command("show dhcp lease")
def leases(console: Console) -> list[str]:
    """Addresses leased from a server."""
    states = console.device.live(LiveInterfaces).states()
    return [
        line
        for name, lease in console.device.live(LiveDhcpClient).leases().items()
        for line in [*_lease(name, lease, states[name].mac), f"   Hostname: {console.config.hostname}", ""]
    ]


def _lease(interface: str, lease: Lease, mac: str) -> Iterator[str]:
    seconds = lease.seconds or FOR_EVER
    left = max(int(lease.granted_at + seconds // 2 - time.time()), 0)
    yield f"Temp IP addr: {lease.address.ip}  for peer on Interface: {interface}"
    yield f"Temp  sub net mask: {lease.address.netmask}"
    yield f"   DHCP Lease server: {lease.server}, state: 5 Bound"
    yield f"   DHCP transaction id: {lease.transaction:X}"
    yield f"   Lease: {seconds} secs,  Renewal: {seconds // 2} secs,  Rebind: {seconds * 7 // 8} secs"
    if lease.gateway:
        yield f"Temp default-gateway addr: {lease.gateway}"
    yield f"   Next timer fires after: {duration(left)}"
    yield f"   Retry count: 0   Client-ID: {dotted(mac)}"

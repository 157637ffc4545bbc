"""Access list entries as IOS spells them. The console's own grammar reads them."""

from functools import lru_cache
from ipaddress import IPv4Network

from vector_app.network.ios.config.acl import AccessLists, Addresses, Entry
from vector_app.network.ios.device import Device
from vector_app.network.ios.loading import load
from vector_app.network.lab.topology import DeviceKind


@lru_cache(maxsize=1024)
def parse_entry(text: str) -> Entry | None:
    """A `permit` or `deny` line of either kind of list."""
    if text.split()[:1] not in (["permit"], ["deny"]):
        return None
    for kind in ("standard", "extended"):
        config, rejected = load(Device("R1", DeviceKind.ROUTER, []), [f"ip access-list {kind} A", text])
        if not rejected:
            return next(iter(config[AccessLists].by_name["A"].entries.values()), None)
    return None


def entry_text(entry: Entry) -> str:
    if entry.protocol:
        return " ".join(entry.text().split())
    return f"{'permit' if entry.permits else 'deny'} {entry.source.text()} {entry.log}".strip()


def spelt_out(text: str) -> str:
    if not (entry := parse_entry(text)):
        raise ValueError("It is not an entry that the console takes, such as `deny tcp any host 10.0.0.5 eq 23`")
    return entry_text(entry)


def block_of(addresses: Addresses) -> IPv4Network:
    """The smallest prefix that holds them. A wildcard need not be contiguous."""
    return IPv4Network((addresses.base, 32 - int(addresses.wildcard).bit_length()), strict=False)


def blocks_of(text: str) -> tuple[IPv4Network, IPv4Network]:
    """The source and the destination of an entry that is known to be valid."""
    entry = parse_entry(text)
    assert entry
    return block_of(entry.source), block_of(entry.destination)

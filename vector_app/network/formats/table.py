"""The cabling and addressing table of a guide."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from ipaddress import IPv4Interface

from vector_app.network.ios.offline import AddressRow, addressing
from vector_app.network.lab import ports
from vector_app.network.lab.lab import Lab


def addressing_table(lab: Lab) -> dict[str, list[str]]:
    """The columns that have content, by heading. A row is one address, or one cabled port that has none."""
    rows = list(_rows(lab))
    columns = {heading: [row[heading] for row in rows] for heading in (rows[0] if rows else ())}
    return {heading: cells for heading, cells in columns.items() if any(cells)}


def _rows(lab: Lab) -> Iterator[dict[str, str]]:
    addresses: defaultdict[str, dict[str, list[AddressRow]]] = defaultdict(dict)
    for addressed in addressing(lab):
        addresses[addressed.device].setdefault(addressed.interface, []).append(addressed)
    for device in lab.topology.devices:
        if not device.has_console:
            continue
        peers = lab.topology.peers(device.name)
        interfaces = sorted({*peers, *addresses[device.name]}, key=ports.sort_key)
        for interface in sorted(interfaces, key=lambda name: ports.parent(name) not in peers):
            rows: Sequence[AddressRow | None] = addresses[device.name].get(interface) or (None,)
            for row in rows:
                yield {
                    "Device": device.name,
                    "Interface": ports.short(interface),
                    "Address": str(row.address or "DHCP") if row else "",
                    "Mask": str(row.address.netmask) if row and isinstance(row.address, IPv4Interface) else "",
                    "Gateway": str(row.gateway or "") if row else "",
                    "VLAN": str(row.vlan or "") if row else "",
                    "Cabled to": str(peers.get(interface, "")),
                }

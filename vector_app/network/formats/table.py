"""The table of a guide: each port's address, cable and part in the design."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from ipaddress import IPv4Interface

from vector_app.network.disclosure import Disclosure, for_learner
from vector_app.network.ios.design import Design
from vector_app.network.ios.offline import AddressRow
from vector_app.network.lab import ports
from vector_app.network.lab.lab import Lab


def addressing_table(lab: Lab, reader: Callable[[Lab], Disclosure] = for_learner) -> dict[str, list[str]]:
    """The columns that have content, by heading. A row is one address, or one cabled port that has none."""
    rows = list(_rows(lab, reader(lab).design()))
    columns = {heading: [row[heading] for row in rows] for heading in (rows[0] if rows else ())}
    return {heading: cells for heading, cells in columns.items() if any(cells)}


def _rows(lab: Lab, design: Design) -> Iterator[dict[str, str]]:
    addresses: defaultdict[str, dict[str, list[AddressRow]]] = defaultdict(dict)
    for addressed in design.addresses:
        addresses[addressed.device].setdefault(addressed.interface, []).append(addressed)
    for device in lab.topology.devices:
        if not device.has_console:
            continue
        peers = lab.topology.peers(device.name)
        interfaces = sorted({*peers, *addresses[device.name]}, key=ports.sort_key)
        for interface in sorted(interfaces, key=lambda name: ports.parent(name) not in peers):
            rows: Sequence[AddressRow | None] = addresses[device.name].get(interface) or (None,)
            role = design.role(device.name, interface)
            for row in rows:
                version = row.address.version if row and row.address else 4
                yield {
                    "Device": device.name,
                    "Interface": ports.short(interface),
                    "Address": row.label if row else "",
                    "Mask": str(row.address.netmask) if row and isinstance(row.address, IPv4Interface) else "",
                    "Gateway": str(row.gateway or "") if row else "",
                    "Virtual address": role.shared_gateways if version == 4 else "",
                    "VLAN": str(row.vlan or "") if row else role.vlans,
                    "Channel": role.channel,
                    "Routing": ", ".join(role.routing.get(version, ())),
                    "AS": str(design.as_numbers.get(device.name, "")),
                    "Cabled to": str(peers.get(interface, "")),
                }

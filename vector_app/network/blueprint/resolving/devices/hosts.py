"""The PCs and servers that were counted, and the servers that the lesson needs."""

from vector_app.network.blueprint.resolving.devices.counts import trim_to_count
from vector_app.network.blueprint.resolving.devices.names import USUAL_NAME, add_skipped_names
from vector_app.network.blueprint.resolving.layout import Layout
from vector_app.network.blueprint.sections import Role
from vector_app.network.blueprint.statements import Group
from vector_app.network.lab.topology import DeviceKind


def add_hosts(layout: Layout) -> None:
    request = layout.request
    total = trim_to_count(layout, Group.HOSTS, layout.hosts)
    pcs = trim_to_count(layout, Group.PCS, layout.pcs)
    servers = trim_to_count(layout, Group.SERVERS, layout.with_role(Role.SERVER))
    devices = request.count(Group.DEVICES)
    if total is None and devices is not None:
        layout.require_room(devices - len(layout.nodes))
        total = max(devices - len(layout.nodes) + len(layout.hosts), 0)
    if not request.is_detailed:
        most = total if pcs is None else pcs
        add_skipped_names(layout, DeviceKind.HOST, None if most is None else max(most - len(layout.hosts), 0))
    while len(layout.pcs) < (pcs or 0):
        layout.add(DeviceKind.HOST)
    for number in range(len(layout.with_role(Role.SERVER)), servers or 0):
        layout.add(DeviceKind.HOST, Role.SERVER, "SRV" if servers == 1 else f"SRV{number + 1}")
    _add_needed_servers(layout, total)
    while len(layout.hosts) < (total or 0):
        layout.add(DeviceKind.HOST)


def _add_needed_servers(layout: Layout, most_hosts: int | None) -> None:
    """Where none may be added, a PC becomes the server: the last that offers a service, or else the last."""
    request = layout.request
    for name in request.needs.servers[len(layout.with_role(Role.SERVER)) :]:
        is_full = request.is_complete or (most_hosts is not None and len(layout.hosts) >= most_hosts)
        if not is_full and request.count(Group.SERVERS) is None:
            layout.add(DeviceKind.HOST, Role.SERVER, name)
        elif len(layout.pcs) > 1 and not layout.with_role(Role.SERVER):
            serving = [pc for pc in layout.pcs if request.value("device.services", device=pc.name)]
            server = (serving or layout.pcs)[-1]
            server.role = Role.SERVER


def has_all_its_pcs(layout: Layout) -> bool:
    """Whether a PC is added only where the lesson cannot do without."""
    request = layout.request
    named = [pc for pc in layout.pcs if pc.is_named]
    if request.is_complete or request.counts_hosts or len(named) > 1:
        return True
    has_own_name = any(not USUAL_NAME.fullmatch(pc.name) or "-" in pc.name for pc in named)
    return request.is_detailed and (has_own_name or bool(layout.addresses_of(*named)))

from vector_app.network.emulator.network import Network
from vector_app.network.grading.observer import Seen, look
from vector_app.network.ios.config.acl import AccessLists, Packet, applied
from vector_app.network.ios.config.base import Config
from vector_app.network.ios.config.login import Lines
from vector_app.network.lab import ports
from vector_app.network.lab.checks.acl import ListApplied, ListDecides

USUAL_VTYS = 5


def _places(check: ListApplied, config: Config) -> list[str]:
    found = config[AccessLists].in_force(check.name)
    if not found or found.kind != check.kind:
        return []
    if check.remark and all(text.lower() != check.remark.lower() for _, text in found.remarks):
        return []
    if check.logs and not all(entry.permits or entry.log for entry in found.entries.values()):
        return []
    if check.vty:
        is_on_all = all(line.access_class == check.name for line in config[Lines].vtys[:USUAL_VTYS])
        return ["vty 0 4"] if is_on_all else []
    places = []
    for interface, direction, access_list in applied(config):
        if access_list is found and check.interface in (None, interface.name) and check.direction in (None, direction):
            places.append(f"{ports.short(interface.name)} {direction}")
    return places


@look.register
def list_applied(check: ListApplied, network: Network) -> Seen:
    for name in network.nodes if check.anywhere else [check.device]:
        node = network.nodes[name]
        with node.lock:
            places = _places(check, node.running)
        if places:
            return Seen(True, f"{name} has list {check.name} on {', '.join(places)}")
    return Seen(False, f"no {check.kind} list {check.name} with entries is applied as asked")


@look.register
def list_decides(check: ListDecides, network: Network) -> Seen:
    packet = Packet.opening(check.source, check.to, check.protocol, check.port or 0)
    for name in [check.device, *network.nodes]:
        node = network.nodes[name]
        with node.lock:
            found = node.running[AccessLists].in_force(check.name)
            if found:
                permits = found.permits(packet)
                return Seen(permits == check.permits, f"{name}'s list {'permits' if permits else 'denies'} it")
    return Seen(False, f"no device has a list {check.name} with entries")

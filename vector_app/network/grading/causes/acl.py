from collections.abc import Iterator

from vector_app.network.emulator.network import Network
from vector_app.network.grading.explainer import WHY_DROPPED, Cause
from vector_app.network.ios.config.acl import ANY, AccessList, applied
from vector_app.network.ios.live.acl import LiveAccessLists
from vector_app.network.lab import ports


def _ends_in_implicit_deny(access_list: AccessList) -> bool:
    entries = access_list.entries.values()
    return not any(each.source == each.destination == ANY and each.protocol in (None, "ip") for each in entries)


def filters(network: Network, devices: list[str]) -> Iterator[Cause]:
    for name in devices:
        node = network.nodes[name]
        for interface, direction, access_list in applied(node.running):
            hits = node.live(LiveAccessLists).hits()
            place = f"Access list {access_list.name}, {direction}bound on {name} {ports.short(interface.name)},"
            for number, entry in access_list.in_order():
                if not entry.permits and hits.get((access_list.name, entry)):
                    yield Cause(name, f"{place} has dropped packets by `{number} {' '.join(entry.text().split())}`.")
            if _ends_in_implicit_deny(access_list):
                yield Cause(name, f"{place} ends in the implicit deny, which drops all that no entry permits.")


WHY_DROPPED.append(filters)

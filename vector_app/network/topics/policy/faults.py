"""The ways in which a list can be wrong. Each is kept only if some probe then fares differently."""

from collections.abc import Iterator
from dataclasses import replace
from ipaddress import IPv4Network

from vector_app.network.blueprint.network import Network
from vector_app.network.ios.acl_text import block_of
from vector_app.network.ios.config.acl import ANY, Addresses, Entry, Ports
from vector_app.network.topics.nat.plan import nat_plan
from vector_app.network.topics.policy.compiling import addresses
from vector_app.network.topics.policy.drafts import Draft
from vector_app.network.topics.policy.plan import policy_plan
from vector_app.network.topics.policy.probes import Probe, probes
from vector_app.network.topics.policy.settings import Direction
from vector_app.network.topics.policy.traffic import Crossing, Filter, at, is_answered, is_stopped, passes, ways
from vector_app.network.topics.policy.upkeep import with_upkeep

WRONG_PORT = 8080


def slips(network: Network, draft: Draft) -> Iterator[tuple[str, Filter, Probe]]:
    """Each kind of fault, with the wrong list and the probe that shows it."""
    plan = policy_plan(network)
    right = plan.filter_of(draft)
    others = [each for each in plan.filters if each is not right]
    taken = {place for each in plan.filters for place in each.places}
    found = set()
    for kind, wrong in _versions(network, right):
        if kind in found or not taken.isdisjoint(set(wrong.places) - set(right.places)):
            continue
        wrong = with_upkeep(network, wrong)
        if wrong.places != right.places and wrong.entries != right.entries:
            continue
        for probe in probes(network, draft):
            if _shows(network, probe, [*others, wrong]):
                found.add(kind)
                yield kind, wrong, probe
                break


def lists_disturbed(network: Network, draft: Draft, wrong: Filter) -> list[str]:
    """The other lists whose tickets it would hide or spoil, by stopping traffic that they are tested with."""
    plan = policy_plan(network)
    right, names = plan.filter_of(draft), []
    for other in plan.drafts:
        flows = [probe.flow for probe in probes(network, other)] if other is not draft else []
        if any(passes(network, [right], flow) and not passes(network, [wrong], flow) for flow in flows):
            names.append(other.name)
    return names


def _shows(network: Network, probe: Probe, filters: list[Filter]) -> bool:
    flow = probe.flow
    if not probe.check.succeeds:
        return passes(network, filters, flow)
    has_one_way_back = len(ways(network, flow.target, flow.source)) == 1
    return is_stopped(network, filters, flow) or (has_one_way_back and not is_answered(network, filters, flow))


def _versions(network: Network, right: Filter) -> Iterator[tuple[str, Filter]]:
    yield "not-applied", replace(right, places=())
    if not right.is_on_lines:
        yield "wrong-direction", replace(right, places=tuple(map(_turned, right.places)))
    if len(right.places) == 1 and not right.is_on_lines:
        for interface in network.interfaces(right.places[0].device):
            yield "wrong-acl-interface", replace(right, places=(at(interface, right.places[0].direction),))
    for kind, entries in _wrong_entries(network, list(right.entries)):
        if entries:
            yield kind, replace(right, entries=tuple(dict.fromkeys(entries)))


def _turned(place: Crossing) -> Crossing:
    return replace(place, direction=Direction.OUT if place.direction is Direction.IN else Direction.IN)


def _wrong_entries(network: Network, entries: list[Entry]) -> Iterator[tuple[str, list[Entry]]]:
    everything = Entry(True, ANY, "ip" if entries[0].protocol else None)
    if entries[-1] == everything:
        yield "missing-permit", entries[:-1]
    elif entries[-1].permits:
        yield "too-open", [*entries, everything]
    for index, entry in enumerate(entries):
        before, after = entries[:index], entries[index + 1 :]
        if before and entry.permits != before[-1].permits:
            yield "wrong-order", [entry, *before, *after]
        for kind, wrong in _wrong_versions(network, entry):
            yield kind, [*before, wrong, *after]
        if entry != everything:
            yield "missing-entry", [*before, *after]


def _next_host(end: Addresses) -> Addresses | None:
    is_host = not int(end.wildcard) and 0 < int(end.base) % 256 < 255
    return Addresses.of(end.base + 1) if is_host else None


def _wrong_versions(network: Network, entry: Entry) -> Iterator[tuple[str, Entry]]:
    source, ports = block_of(entry.source), entry.destination_ports
    if 0 < source.prefixlen < 32:
        if not entry.permits:
            for length in range(source.prefixlen - 1, 7, -1):
                yield "wrong-wildcard", replace(entry, source=addresses(source.supernet(new_prefix=length)))
        yield "wrong-wildcard", replace(entry, source=Addresses.of(source.network_address, source.netmask))
    if neighbour := _next_host(entry.source):
        yield "wrong-address", replace(entry, source=neighbour)
    if neighbour := _next_host(entry.destination):
        yield "wrong-address", replace(entry, destination=neighbour)
    if entry.source != ANY or entry.destination != ANY:
        yield "wrong-action", replace(entry, permits=not entry.permits)
    if entry.permits and (ports or entry.established):
        yield "too-open", replace(entry, destination_ports=None, established=False)
    if entry.protocol and entry.source != entry.destination:
        yield "swapped-addresses", replace(entry, source=entry.destination, destination=entry.source)
    if ports and entry.protocol == "tcp":
        yield "wrong-port", replace(entry, destination_ports=Ports("eq", (WRONG_PORT,)))
        yield "wrong-protocol", replace(entry, protocol="udp", established=False)
        yield "source-port", replace(entry, source_ports=ports, destination_ports=None)
    translation = nat_plan(network)
    for mapping in translation.mappings if translation else ():
        if block_of(entry.destination) == IPv4Network(mapping.public):
            yield "inside-address", replace(entry, destination=Addresses.of(mapping.local))

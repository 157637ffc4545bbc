"""Lists whose entries were given in IOS. They are typed as they stand, and their terms serve to place and test them."""

from collections.abc import Iterator

from vector_app.network.blueprint.network import Network
from vector_app.network.blueprint.statements import Conflict, Statement
from vector_app.network.ios.acl_text import block_of, parse_entry
from vector_app.network.ios.config.acl import Addresses, Entry
from vector_app.network.topics.policy.drafts import Draft
from vector_app.network.topics.policy.parties import Party, anyone, of_devices, of_lans, party
from vector_app.network.topics.policy.premises import premises
from vector_app.network.topics.policy.services import ESTABLISHED, LAST_PORT, LOGIN, Service
from vector_app.network.topics.policy.settings import ListKind, Placement, kind_of_number
from vector_app.network.topics.policy.terms import Term
from vector_app.network.topics.policy.wording import say


def kind_of_entry(entry: Entry) -> ListKind:
    return ListKind.EXTENDED if entry.protocol else ListKind.STANDARD


def given_drafts(network: Network) -> Iterator[Draft]:
    by_name: dict[str | None, list[Statement]] = {}
    for statement in network.stated("acl.entry"):
        by_name.setdefault(statement.scope.item, []).append(statement)
    for name, statements in by_name.items():
        entries = [entry for statement in statements if (entry := parse_entry(statement.typed))]
        kinds = {*map(kind_of_entry, entries), kind_of_number(name or "") or kind_of_entry(entries[0])}
        if len(kinds) > 1:
            raise Conflict(say("mixed_entries", name=name), *statements)
        placements = [each.typed for each in network.stated("acl.place") if each.scope.item in (name, None)]
        yield Draft(_terms(network, entries, placements), name or "", entries=list(dict.fromkeys(entries)))


def _terms(network: Network, entries: list[Entry], placements: list[Placement]) -> list[Term]:
    kind, server = kind_of_entry(entries[0]), premises(network).server
    doors = None
    if placements and all(placement.vty for placement in placements):
        named = [device for device in network.managed if any(each.device == device.name for each in placements)]
        doors = of_devices(network, named or network.managed[:1])
    is_placed = any(placement.port or placement.facing for placement in placements)
    usual = doors or (of_lans([server.subnet]) if server and kind is ListKind.STANDARD and not is_placed else None)
    terms = []
    for entry in entries:
        source, target = _party(network, entry.source), usual or _party(network, entry.destination)
        for service in _services(entry):
            service = LOGIN if doors and not LOGIN.covers(service) else service
            terms.append(Term(entry.permits, source, target, service, is_login=bool(doors), kind=kind))
    # What is denied to all says nothing of where the list belongs, so the permits stand in for it.
    telling = [term for term in terms if not (term.source.is_any and term.target.is_any)]
    return telling or terms


def _party(network: Network, addresses: Addresses) -> Party:
    return party(network, str(block_of(addresses))) or anyone()


def _services(entry: Entry) -> list[Service]:
    protocol, ports = entry.protocol or "ip", entry.destination_ports
    if entry.established:
        return [ESTABLISHED]
    if entry.message:
        return [Service(protocol, entry.message[0], entry.message[0])]
    if ports is None:
        return [Service(protocol)]
    first, last = ports.numbers[0], ports.numbers[-1]
    spans = {"gt": [(first + 1, LAST_PORT)], "lt": [(1, first - 1)], "range": [(first, last)]}
    spans_here = spans.get(ports.operator, [(port, port) for port in ports.numbers])
    return [Service(protocol, low, high) for low, high in spans_here if 0 < low <= high] or [Service(protocol)]

"""Writes the entries of a list."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from ipaddress import IPv4Network

from vector_app.network.blueprint.network import Network
from vector_app.network.ios.config.acl import Addresses, Entry, Ports
from vector_app.network.topics.composer.steps import DEFAULT
from vector_app.network.topics.nat.plan import nat_plan, public_port
from vector_app.network.topics.policy.drafts import Draft
from vector_app.network.topics.policy.parties import INSIDE, Party, anyone
from vector_app.network.topics.policy.premises import PRIVATE, outside_interfaces
from vector_app.network.topics.policy.samples import flows_of
from vector_app.network.topics.policy.services import ECHO_REPLY, ESTABLISHED, EVERYTHING, LAST_PORT, LOGIN, Service
from vector_app.network.topics.policy.settings import AclSettings, Direction, ListKind
from vector_app.network.topics.policy.terms import Term
from vector_app.network.topics.policy.traffic import Filter, Spot, deciding_term, is_answered
from vector_app.network.topics.policy.upkeep import with_upkeep


def compile_list(
    network: Network, draft: Draft, policy: Sequence[Term], spots: Sequence[Spot], services: Sequence[Service]
) -> Filter:
    access_list = Filter(draft.name, draft.kind, tuple(draft.entries), tuple(draft.places))
    if not draft.entries:
        terms = _terms_for(draft, policy)
        access_list = replace(access_list, entries=_entries(network, draft, terms))
        if draft.kind is ListKind.EXTENDED and not draft.is_login:
            replies = _replies(network, access_list, terms, policy, spots, services)
            access_list = replace(access_list, entries=_entries(network, draft, _ahead_of_denies(replies, terms)))
    if network.settings(AclSettings, item=draft.name).log:
        entries = [entry if entry.permits else replace(entry, log="log") for entry in access_list.entries]
        access_list = replace(access_list, entries=tuple(entries))
    return with_upkeep(network, access_list)


def _terms_for(draft: Draft, policy: Sequence[Term]) -> list[Term]:
    """Its own denies, and every permit that is an exception to one, in the policy's order."""
    own = [replace(term, kind=ListKind.EXTENDED) for term in draft.terms]
    terms: list[Term] = []
    for term in reversed(policy):
        is_own = replace(term, kind=ListKind.EXTENDED) in own
        is_exception = term.permits and any(not later.permits and term.overlaps(later) for later in terms)
        if is_exception and draft.kind is ListKind.STANDARD and not is_own:
            is_exception = term.service == EVERYTHING and any(term.target.covers(each.target) for each in terms)
        is_asked = is_own and draft.kind is ListKind.EXTENDED and not term.otherwise and _is_beside_a_deny(term, draft)
        if is_exception or is_asked or (is_own and not term.permits):
            terms.insert(_place_for(term, terms), term)
    return terms


def _place_for(term: Term, later: list[Term]) -> int:
    """A term for the Internet takes fewer entries after those for the inside, which it does not overlap."""
    place = 0
    while term.target.is_internet and place < len(later) and not later[place].target.overlaps(term.target):
        place += 1
    return place


def _is_beside_a_deny(permit: Term, draft: Draft) -> bool:
    """A stated permit for the same sources is written out, though the last entry would do its work."""
    denies = [term for term in draft.terms if not term.permits]
    return permit.service != EVERYTHING and any(permit.source.overlaps(term.source) for term in denies)


def _replies(
    network: Network,
    access_list: Filter,
    terms: list[Term],
    policy: Sequence[Term],
    spots: Sequence[Spot],
    services: Sequence[Service],
) -> list[Term]:
    """A list keeps no state, so it must let in the replies to what is permitted, and those from the Internet."""
    replies = []
    for term in terms:
        if not term.permits and term.source.is_internet:
            for service in (ESTABLISHED, ECHO_REPLY):
                if term.service.covers(service):
                    replies.append(replace(term, permits=True, service=service))
    for term in policy:
        if term.permits and not term.otherwise:
            for flow in flows_of(term, spots, services):
                reply = Term(True, term.target, term.source, flow.service.reply)
                if any(each.covers(reply) for each in replies) or deciding_term(policy, flow) != term:
                    continue
                if not is_answered(network, [access_list], flow):
                    replies.append(reply)
    return replies


def _ahead_of_denies(replies: list[Term], terms: list[Term]) -> list[Term]:
    first_deny = next((index for index, term in enumerate(terms) if not term.permits), 0)
    return [*terms[:first_deny], *replies, *terms[first_deny:]]


def _entries(network: Network, draft: Draft, terms: list[Term]) -> tuple[Entry, ...]:
    lines: list[Term] = []
    for term in _spelt_out(network, draft, terms):
        for source in term.source.blocks:
            for target in term.target.blocks:
                line = replace(term, source=Party("", (source,)), target=Party("", (target,)))
                is_unrouted = source == target != DEFAULT
                if not (is_unrouted or any(earlier.covers(line) for earlier in lines)):
                    lines.append(line)
    is_closed = _denies_the_rest(draft, lines)
    if is_closed:
        lines.pop()
    entries = [_entry(draft.kind, line) for line in lines]
    # A standard lesson is where the implicit deny is learnt.
    if not (is_closed and entries and (draft.kind is ListKind.STANDARD or draft.is_login)):
        entries.append(_entry(draft.kind, Term(not is_closed, anyone(), anyone())))
    return tuple(dict.fromkeys(entries))


def _spelt_out(network: Network, draft: Draft, terms: list[Term]) -> Iterator[Term]:
    """With the addresses that the list can see where it is."""
    interfaces = [place.interface for place in draft.places]
    is_on_uplink = all(interface in outside_interfaces(network) for interface in interfaces)
    for index, term in enumerate(terms):
        if draft.is_login or draft.kind is ListKind.STANDARD:
            service = EVERYTHING if draft.kind is ListKind.STANDARD or term.service == LOGIN else term.service
            yield replace(term, target=anyone(), service=service)
        elif is_on_uplink and draft.places[0].direction is Direction.IN:
            yield _from_outside(network, term)
        elif term.target.is_internet and not is_on_uplink:
            yield from _inside_first(network, term, terms[index + 1 :])
            yield term
        else:
            yield term


def _from_outside(network: Network, term: Term) -> Term:
    """An inbound list on the outside is checked before translation."""
    plan, target, service = nat_plan(network), term.target, term.service
    if not plan or target.is_any or target.devices:
        return term
    mappings = [each for each in plan.mappings if target.has(each.local, outside=False)]
    if any(block.num_addresses > 1 for block in target.blocks) or not mappings:
        shared = [block for each in plan.sharings for block in each.public_blocks]
        blocks = [*(IPv4Network(each.public) for each in mappings), *shared]
    else:
        blocks = [IPv4Network(each.public) for each in mappings]
        if service.protocol in ("tcp", "udp") and service.first == service.last:
            port = public_port(network, mappings[0].local, service.first)
            service = replace(service, first=port, last=port)
    return replace(term, target=Party("", tuple(blocks) or (DEFAULT,)), service=service)


def _inside_first(network: Network, term: Term, later: list[Term]) -> Iterator[Term]:
    """The Internet is what is left of `any` once the inside has been decided."""
    inside = Party("", _inside_blocks(network))
    decided = []
    for other in [*later, Term(True, anyone(), anyone())]:
        if other.target.is_outside or not (other.source.overlaps(term.source) and other.service.overlaps(term.service)):
            continue
        source = term.source if other.source.covers(term.source) else other.source
        service = term.service if other.service.covers(term.service) else other.service
        decided.append(Term(other.permits, source, inside if other.target.is_any else other.target, service))
        if other.target.is_any and (source, service) == (term.source, term.service):
            break
    while decided and decided[-1].permits == term.permits:
        decided.pop()
    yield from decided


def _inside_blocks(network: Network) -> tuple[IPv4Network, ...]:
    inside = network.having(*INSIDE)
    beyond = [subnet.network for subnet in network.subnets if subnet not in inside]
    usable = [block for block in PRIVATE if not any(block.overlaps(each) for each in beyond)]
    blocks = []
    for subnet in inside:
        if subnet.all_hosts or subnet.network.num_addresses > 1:
            blocks.append(next((block for block in usable if subnet.network.subnet_of(block)), subnet.network))
    return tuple(sorted(set(blocks)))


def _denies_the_rest(draft: Draft, lines: list[Term]) -> bool:
    """Whether the last line stops all that is left of what comes through its places."""
    if not lines or lines[-1].permits or lines[-1].service != EVERYTHING:
        return False
    source, target = lines[-1].source, lines[-1].target
    if source.is_any and target.is_any:
        return True
    if not lines[-1].otherwise:
        return False
    for place in draft.places:
        near, far = (source, target) if place.direction is Direction.IN else (target, source)
        subnet = place.interface.subnet if place.interface else None
        if not (subnet and len(subnet.routers) == 1 and far.is_any and subnet.network.subnet_of(near.blocks[0])):
            return False
    return True


def addresses(block: IPv4Network) -> Addresses:
    return Addresses.of(block.network_address, block.hostmask)


def _entry(kind: ListKind, line: Term) -> Entry:
    entry, service = Entry(line.permits, addresses(line.source.blocks[0])), line.service
    if kind is ListKind.STANDARD:
        return entry
    entry = replace(entry, protocol=service.protocol, destination=addresses(line.target.blocks[0]))
    if not service.has_ports:
        return replace(entry, established=service.is_reply)
    if service.protocol == "icmp":
        return replace(entry, message=(service.first,))
    if service.first == service.last:
        ports = Ports("eq", (service.first,))
    elif service.last == LAST_PORT:
        ports = Ports("gt", (service.first - 1,))
    else:
        ports = Ports("range", (service.first, service.last))
    return replace(entry, source_ports=ports) if service.is_reply else replace(entry, destination_ports=ports)

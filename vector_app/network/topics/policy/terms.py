"""The intended policy: rules bound to the network's addresses, in the order in which they decide."""

from dataclasses import dataclass, replace

from vector_app.network.blueprint.network import Network
from vector_app.network.blueprint.sections import Use
from vector_app.network.blueprint.statements import Conflict, Statement
from vector_app.network.topics.nat.plan import is_published, nat_plan
from vector_app.network.topics.policy.kinds import is_plain_address_rule, named_kind, preferred_kind
from vector_app.network.topics.policy.parties import Party, anyone, of_devices, of_hosts, of_lans, party
from vector_app.network.topics.policy.premises import gateways, outside_interfaces, premises, routed_lans
from vector_app.network.topics.policy.services import EVERYTHING, LOGIN, Service
from vector_app.network.topics.policy.settings import ANY, EXTENDED_TOPIC, INTERNET, Action, Direction, ListKind, Rule
from vector_app.network.topics.policy.wording import say


@dataclass(frozen=True)
class Term:
    """Traffic that no term matches is permitted."""

    permits: bool
    source: Party
    target: Party
    service: Service = EVERYTHING
    otherwise: bool = False
    is_login: bool = False
    """Whether it is about the vty lines of the target's devices."""
    kind: ListKind = ListKind.EXTENDED
    list_name: str | None = None
    statement: Statement | None = None

    def covers_ends(self, other: "Term") -> bool:
        return self.source.covers(other.source) and self.target.covers(other.target)

    def covers(self, other: "Term") -> bool:
        return self.covers_ends(other) and self.service.covers(other.service)

    def overlaps_ends(self, other: "Term") -> bool:
        return self.source.overlaps(other.source) and self.target.overlaps(other.target)

    def overlaps(self, other: "Term") -> bool:
        return self.is_login == other.is_login and self.overlaps_ends(other) and self.service.overlaps(other.service)


def is_about_the_rest(rule: Rule) -> bool:
    """As in "deny everything else"."""
    return rule.otherwise and rule.service == "ip" and {rule.source, rule.target} <= {None, ANY}


def stated_terms(network: Network) -> list[Term]:
    """A rule whose ends the network lacks has no term."""
    statements = network.stated("acl.rule")
    terms = []
    for statement in statements:
        if not is_about_the_rest(statement.typed):
            terms += _bind(network, statement)
    _refuse_contradictions(terms)
    terms = _with_kinds(network, terms)
    rests = [statement for statement in statements if is_about_the_rest(statement.typed)]
    return in_order([*terms, *_remainders(network, terms, rests)])


def _is_placed(network: Network, statement: Statement) -> bool:
    places = [each.typed for each in network.stated("acl.place") if each.scope.item in (None, statement.scope.item)]
    return any(place.port or place.facing for place in places)


def _comes_from_outside(network: Network, statement: Statement) -> bool:
    """Whether its list was said to go on the uplink, and not outbound."""
    places = [each.typed for each in network.stated("acl.place") if each.scope.item in (None, statement.scope.item)]
    uplinks = {(device, each.name) for each in outside_interfaces(network) for device in (None, each.device.name)}
    facing = [place for place in places if place.facing == INTERNET or (place.device, place.port) in uplinks]
    return any(place.direction is not Direction.OUT for place in facing)


def _is_for_lines(network: Network, statement: Statement) -> bool:
    """Whether its list, or else the lab's only list, was said to go on the vty lines."""
    places = [each.typed for each in network.stated("acl.place") if each.scope.item == statement.scope.item]
    return bool(places) and all(place.vty for place in places)


def _bind(network: Network, statement: Statement) -> list[Term]:
    rule: Rule = statement.typed
    service = Service.of(rule.service)
    source, target = party(network, rule.source or ANY), party(network, rule.target or ANY)
    if not (source and target):
        return []
    is_login = LOGIN.covers(service) and bool(target.devices)
    if target.is_any or target.devices:
        is_on_lines = _is_for_lines(network, statement) and service.overlaps(LOGIN)
        is_login = is_login or service == LOGIN or is_on_lines
    if is_login:
        service = service if LOGIN.covers(service) else LOGIN
        target = target if target.devices else _guarded_devices(network, statement, source)
    elif source.is_any and _comes_from_outside(network, statement):
        source = party(network, INTERNET) or source
    elif not (rule.source or rule.target or rule.otherwise or _is_placed(network, statement)):
        source, target = _usual_ends(network)
    if not target:
        return []
    permits = rule.action is Action.PERMIT
    term = Term(permits, source, target, service, rule.otherwise, is_login, list_name=statement.scope.item)
    return [replace(term, statement=statement)]


def _guarded_devices(network: Network, statement: Statement, source: Party) -> Party | None:
    """Those whose vty lines were named, or else the first router."""
    places = [each.typed for each in network.stated("acl.place") if each.scope.item in (None, statement.scope.item)]
    devices = [device for device in network.managed if any(each.device == device.name for each in places)]
    doors = [gateways(lan)[0].device for lan in routed_lans(network)]
    return of_devices(network, devices or [*doors, *network.managed][:1])


def _usual_ends(network: Network) -> tuple[Party, Party]:
    """For a rule that names only a service."""
    here = premises(network)
    if not (here.server and here.guests):
        return anyone(), anyone()
    outsiders = party(network, INTERNET) if is_published(network, here.server) else None
    return outsiders or of_lans([here.guests]), of_hosts([here.server])


def _refuse_contradictions(terms: list[Term]) -> None:
    for permit in terms:
        for deny in terms:
            is_same = permit.covers(deny) and deny.covers(permit) and permit.otherwise == deny.otherwise
            if permit.permits and not deny.permits and is_same and permit.statement and deny.statement:
                raise Conflict(say("contradiction", term=deny), permit.statement, deny.statement)


def _with_kinds(network: Network, terms: list[Term]) -> list[Term]:
    """Terms that bear on each other must be in lists of one kind."""
    may_extend = EXTENDED_TOPIC not in network.blueprint.topics(Use.EXCLUDED)
    terms = [term for term in terms if may_extend or not _needs_extended(network, term, terms)]
    extended = [term for term in terms if _needs_extended(network, term, terms)]
    for term in terms:
        kind = named_kind(network.blueprint, term.list_name) or preferred_kind(network, is_login=term.is_login)
        is_free = may_extend and not named_kind(network.blueprint, term.list_name)
        if kind is ListKind.EXTENDED or (is_free and _is_answered(term, terms)):
            extended.append(term)
    for term in extended:
        for other in terms:
            is_apart = named_kind(network.blueprint, other.list_name) and other.list_name != term.list_name
            is_related = term.overlaps(other) or (term.list_name and term.list_name == other.list_name)
            if is_related and not is_apart and other not in extended:
                extended.append(other)
    result = []
    for term in terms:
        if term not in extended:
            result.append(_standard(network, term))
        elif named_kind(network.blueprint, term.list_name) is ListKind.STANDARD:
            result.append(replace(term, list_name=None))
        else:
            result.append(term)
    return result


def _standard(network: Network, term: Term) -> Term:
    """A standard list with no stated place or target guards the server's LAN."""
    term, server = replace(term, kind=ListKind.STANDARD), premises(network).server
    if term.is_login:
        return replace(term, service=LOGIN)
    if term.statement and term.statement.typed.target is None and not _is_placed(network, term.statement) and server:
        return replace(term, target=of_lans([server.subnet]))
    return term


def _needs_extended(network: Network, term: Term, terms: list[Term]) -> bool:
    if term.is_login:
        # One kind of login is let in where the other is not.
        related = [other for other in terms if other.is_login and term.overlaps_ends(other)]
        permits, denies = ([each for each in related if each.permits is action] for action in (True, False))
        return bool(permits and denies) and not any(
            one.service.overlaps(other.service) for one in permits for other in denies
        )
    if term.target.is_outside and nat_plan(network):
        return True
    is_plain = term.statement is not None and is_plain_address_rule(term.statement.typed)
    return not is_plain or bool(term.target.devices) or term.source.is_internet


def _is_answered(term: Term, terms: list[Term]) -> bool:
    """Whether it would stop the replies to what another term permits, as only an extended list can avoid."""
    for other in terms:
        is_reverse = other.target.overlaps(term.source) and other.source.overlaps(term.target)
        if is_reverse and other.permits and not term.permits and not (term.source.is_any or other.target.is_any):
            return True
    return False


def _remainders(network: Network, terms: list[Term], rests: list[Statement]) -> list[Term]:
    """What becomes of the rest. A list that only permits would do nothing, so it denies what is like it."""
    remainders: list[Term] = []
    # Beside a named list that filters, a permit of no list only says what must go on working.
    has_named_filter = any(term.list_name and not (term.permits or term.is_login) for term in terms)
    has_named_filter |= any(each.scope.item and each.typed.action is Action.DENY for each in rests)
    for term in terms:
        family = [other for other in terms if (other.list_name, other.is_login) == (term.list_name, term.is_login)]
        applying = [each for each in rests if each.scope.item in (None, term.list_name)]
        rest = applying[-1] if applying else None
        is_closed = rest is not None and rest.typed.action is Action.DENY
        if is_closed and (term.permits or not any(other.permits for other in family)):
            remainder = replace(_remainder(term, is_total=True), statement=rest)
            if (
                term.statement
                and _is_placed(network, term.statement)
                and not (term.is_login or term.source.is_internet)
            ):
                remainder = replace(remainder, source=anyone(), target=anyone())
        elif term.list_name is None and has_named_filter and not term.is_login:
            continue
        elif not is_closed and all(other.permits for other in family) and not term.otherwise:
            remainder = _remainder(term, is_total=False)
        else:
            continue
        if remainder not in remainders:
            remainders.append(remainder)
    return remainders


def _remainder(term: Term, *, is_total: bool) -> Term:
    deny = replace(term, permits=False, otherwise=True, service=EVERYTHING, statement=None)
    if term.is_login:
        return replace(deny, source=anyone(), service=LOGIN)
    if term.kind is ListKind.STANDARD or (term.service == EVERYTHING and not term.target.is_internet):
        return replace(deny, source=anyone())
    return replace(deny, target=anyone()) if is_total and not term.source.is_any else deny


def in_order(terms: list[Term]) -> list[Term]:
    """As they were stated, except that an exception comes before the rule that it is an exception to."""
    waiting, ordered = sorted(terms, key=lambda term: term.otherwise), []
    while waiting:
        free = (term for term in waiting if not any(_outranks(other, term) for other in waiting))
        ordered.append(next(free, waiting[0]))
        waiting.remove(ordered[-1])
    return ordered


def _outranks(term: Term, other: Term) -> bool:
    if term.permits == other.permits or not term.overlaps(other):
        return False
    if _guards_target(term, other) or _guards_target(other, term):
        return not term.permits
    if term.otherwise != other.otherwise:
        return other.otherwise
    if other.covers(term) or term.covers(other):
        return not term.covers(other)
    return not term.permits and other.covers_ends(term) and not term.covers_ends(other)


def _guards_target(deny: Term, permit: Term) -> bool:
    """ "Only HR may reach the server" holds against "guests may use the web"."""
    is_only = deny.otherwise and not deny.permits and deny.source.is_any and not deny.target.is_any
    return is_only and permit.target.is_any and permit.service != EVERYTHING and not permit.source.is_any

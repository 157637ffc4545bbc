import re
from collections.abc import Iterator

from vector_app.network.blueprint.elements import Interface
from vector_app.network.blueprint.statements import Statement
from vector_app.network.ios.config.fhrp import DEFAULT_PRIORITY, DEFAULT_TIMERS, KEYWORDS
from vector_app.network.lab.checks.fhrp import Protocol
from vector_app.network.topics.composer.evidence import Finding, Solved, finds
from vector_app.network.topics.fhrp.groups import Group, groups
from vector_app.network.topics.fhrp.settings import GatewayRole
from vector_app.network.topics.switching.evidence import anywhere, as_stated, everywhere, in_tasks, lines_on

START = r"(?:standby|vrrp) \d+"


def _members(statement: Statement, solved: Solved) -> Iterator[tuple[Group, Interface]]:
    """The gateways that it is about, but for those of which something narrower was stated."""
    network, scope = solved.network, statement.scope
    others = [each for each in network.stated(statement.key) if each.value != statement.value]
    narrower = [each.scope for each in others if each.scope.rank > scope.rank]
    for group in groups(network):
        for member in group.members:
            is_overridden = any(network.covers(other, member) for other in narrower)
            if network.covers(scope, member) and (statement.setting.words.many or not is_overridden):
                yield group, member


def _value(solved: Solved, member: Interface, pattern: str) -> str | None:
    """What the pattern's group matches in the first line of the interface that fits."""
    matches = (re.fullmatch(pattern, line) for line in lines_on(solved, member))
    return next((match[1] for match in matches if match), None)


def _priority(solved: Solved, member: Interface) -> int:
    return int(_value(solved, member, rf"{START} priority (\d+)") or DEFAULT_PRIORITY)


def _is_preferred(solved: Solved, group: Group, member: Interface) -> bool:
    return all(_priority(solved, member) > _priority(solved, other) for other in group.members if other is not member)


def _setting(statement: Statement, solved: Solved, group: Group, member: Interface) -> object:
    """The value that the solved config gives the statement's setting."""
    address = _value(solved, member, rf"{START} ip (\S+)")
    number = int(_value(solved, member, r"(?:standby|vrrp) (\d+) ip \S+") or -1)
    match statement.setting.name:
        case "protocol":
            keyword = _value(solved, member, r"(standby|vrrp) \d+ ip \S+")
            return next((each.lower() for each in Protocol if KEYWORDS[each] == keyword), None)
        case "version":
            return int(_value(solved, member, r"standby version (\d)") or 1) if group.is_hsrp else 2
        case "group":
            return number
        case "group_is_vlan":
            return number == group.lan.vlan
        case "address_number":
            place = statement.typed
            return place if address == str(group.lan.network[place - 1 if place < 0 else place]) else None
        case "preempt":
            return (_value(solved, member, rf"((?:no )?{START} preempt)") is not None) == group.is_hsrp
        case "key":
            return _value(solved, member, rf"{START} authentication .* (\S+)")
    timers = _value(solved, member, rf"{START} timers (?:advertise )?(.*)")
    times = [*map(int, timers.split())] if timers else DEFAULT_TIMERS[group.protocol]
    return dict(zip(("hello", "hold"), times, strict=False)).get(statement.setting.name)


@finds("fhrp.protocol", "fhrp.version", "fhrp.group", "fhrp.group_is_vlan", "fhrp.address_number")
@finds("fhrp.preempt", "fhrp.key", "fhrp.hello", "fhrp.hold")
def on_each_gateway(statement: Statement, solved: Solved) -> Finding:
    seats = _members(statement, solved)
    return everywhere(statement, [(seat[1], _setting(statement, solved, *seat) == statement.value) for seat in seats])


@finds("fhrp.address")
def address(statement: Statement, solved: Solved) -> Finding:
    lines = solved.matching(rf"{START} ip {re.escape(statement.shown)}")
    return anywhere(statement, [line for line in lines if solved.is_in(statement.scope, line)])


@finds("fhrp.role")
def role(statement: Statement, solved: Solved) -> Finding:
    """Said with no LAN, it may give way on some LANs to what else was stated."""
    is_active, scope = statement.typed is GatewayRole.ACTIVE, statement.scope
    places = [(seat[1], _is_preferred(solved, *seat) == is_active) for seat in _members(statement, solved)]
    if scope.device and (scope.vlan or scope.lan):
        return everywhere(statement, places)
    return anywhere(statement, [member for member, holds in places if holds])


@finds("fhrp.priority")
def priority(statement: Statement, solved: Solved) -> Finding:
    members = [member for _, member in _members(statement, solved)]
    return anywhere(statement, [member for member in members if _priority(solved, member) == statement.value])


@finds("fhrp.track", "fhrp.decrement")
def track(statement: Statement, solved: Solved) -> Finding:
    decrement = statement.value if statement.setting.name == "decrement" else r"\d+"
    lines = solved.matching(rf"{START} track \d+ decrement {decrement}")
    return as_stated(statement, [line for line in lines if solved.is_in(statement.scope, line)])


@finds("fhrp.tracked")
def tracked(statement: Statement, solved: Solved) -> Finding:
    lines = solved.matching(rf"track \d+ interface {re.escape(statement.shown)} line-protocol")
    return anywhere(statement, [line for line in lines if solved.is_in(statement.scope, line)])


@finds("fhrp.share_load")
def share_load(statement: Statement, solved: Solved) -> Finding:
    seats = [seat for seat in _members(statement, solved) if _is_preferred(solved, *seat)]
    busy = {member.device for _, member in seats}
    shared = [member for group, member in seats if all(each.device in busy for each in group.members)]
    return as_stated(statement, shared)


@finds("fhrp.failover")
def failover(statement: Statement, solved: Solved) -> Finding:
    return in_tasks(statement, solved, "fhrp-failover")

"""A pool's lines are found by its network, since a heading does not say which LAN it serves."""

from ipaddress import IPv4Address

from vector_app.network.blueprint.elements import Subnet
from vector_app.network.blueprint.statements import Statement
from vector_app.network.ios.config.dhcp import DAY
from vector_app.network.topics.composer.evidence import ConfigLine, Finding, Solved, finds, found
from vector_app.network.topics.composer.steps import masked
from vector_app.network.topics.composer.wording import phrase
from vector_app.network.topics.dhcp.pools import EXCLUSION_KEYS, exclusions_on, stated_range


def _pools(statement: Statement, solved: Solved) -> dict[Subnet, list[ConfigLine]]:
    """The lines of each pool that the statement is about."""
    network = solved.network
    narrower = [each.scope for each in network.stated(statement.key) if each.scope.rank > statement.scope.rank]
    if statement.setting.words.many:
        narrower = []
    pools = {}
    for line in solved.matching("network .+", "ip dhcp pool"):
        own = [each for each in solved.config if (each.device, each.heading) == (line.device, line.heading)]
        for lan in (*network.lans, *network.links):
            is_meant = network.covers(statement.scope, lan) and not any(network.covers(each, lan) for each in narrower)
            if is_meant and line.text == f"network {masked(lan.network)}":
                pools[lan] = own
    return pools


@finds("dhcp.serve")
def served(statement: Statement, solved: Solved) -> Finding:
    lines = [lines[0] for lines in _pools(statement, solved).values()]
    if statement.typed:
        return found(lines, phrase("no_place", what=statement))
    return Finding(not lines, phrase("has_instead", line=lines[0]) if lines else phrase("absent", what=statement))


@finds("dhcp.pool")
def pool_name(statement: Statement, solved: Solved) -> Finding:
    firsts = [lines[0] for lines in _pools(statement, solved).values()]
    named = [line for line in firsts if line.heading == f"ip dhcp pool {statement.typed}"]
    return found(named, phrase("no_place", what=statement))


@finds(*EXCLUSION_KEYS)
def excluded(statement: Statement, solved: Solved) -> Finding:
    places = []
    for lan in _pools(statement, solved):
        span = stated_range(statement, lan)
        if span and statement in exclusions_on(solved.network, lan):
            lines = solved.matching(f"ip dhcp excluded-address {' '.join(map(str, dict.fromkeys(span)))}")
            if not lines:
                return Finding(False, phrase("absent", what=statement))
            places += lines
    return found(places, phrase("no_place", what=statement))


@finds("dhcp.leased_range")
def leased_range(statement: Statement, solved: Solved) -> Finding:
    """The addresses on both sides of it are excluded, unless they are in another stated range."""
    span, others = statement.typed, [each.typed for each in solved.network.stated(statement.key)]
    for lan, lines in _pools(statement, solved).items():
        if span.low in lan.network and span.high in lan.network:
            excluded = [line.text.split()[3:] for line in solved.matching("ip dhcp excluded-address .+")]
            ends = {IPv4Address(word) for words in excluded for word in words}
            ends |= {lan.network[0], lan.network[-1], *(end for each in others for end in (each.low, each.high))}
            is_bounded = all(end in ends or end not in lan.network for end in (span.low - 1, span.high + 1))
            return found(lines[:1] if is_bounded else [], phrase("absent", what=statement))
    return Finding(False, phrase("no_place", what=statement))


@finds("dhcp.default_router")
def default_router(statement: Statement, solved: Solved) -> Finding:
    lines = [line for lines in _pools(statement, solved).values() for line in lines]
    return found(
        [each for each in lines if each.text == f"default-router {statement.typed}"], phrase("absent", what=statement)
    )


@finds("dhcp.dns", "dhcp.domain", "dhcp.lease", "dhcp.infinite")
def option(statement: Statement, solved: Solved) -> Finding:
    places = []
    for lines in _pools(statement, solved).values():
        matching = [line for line in lines if _shows(statement, line.text)]
        leases = [line for line in lines if line.text.startswith("lease ")]
        is_default = (statement.key == "dhcp.lease" and statement.typed == DAY and not leases) or (
            statement.typed is False and not matching
        )
        if not (is_default or (matching and statement.typed)):
            return Finding(False, phrase("absent", what=statement))
        places += matching or lines[:1]
    return found(places, phrase("no_place", what=statement))


def _shows(statement: Statement, text: str) -> bool:
    keyword, *values = text.split()
    match statement.key:
        case "dhcp.dns":
            return keyword == "dns-server" and values == list(map(str, statement.typed))
        case "dhcp.domain":
            return keyword == "domain-name" and values == [statement.typed]
        case "dhcp.lease" if keyword == "lease" and values != ["infinite"]:
            minutes = sum(int(value) * unit for value, unit in zip(values, (DAY, 60, 1), strict=False))
            return bool(minutes == statement.typed)
    return statement.key == "dhcp.infinite" and text == "lease infinite"

from ipaddress import ip_network

from vector_app.network.blueprint.statements import Statement
from vector_app.network.topics.composer.evidence import ConfigLine, Finding, Solved, finds, found
from vector_app.network.topics.composer.wording import phrase
from vector_app.network.topics.routing.evidence import nowhere, own_routes
from vector_app.network.topics.routing.families import Prefix, covers


def _finding(statement: Statement, lines: list[ConfigLine]) -> Finding:
    if statement.typed:
        return found(lines, nowhere(statement))
    return Finding(not lines, phrase("has_instead", line=lines[0]) if lines else phrase("absent", what=statement))


def _prefix(line: ConfigLine) -> Prefix:
    """Of a route, or of an interface's address."""
    words = line.text.split()
    return ip_network(words[2] if "/" in words[2] else f"{words[2]}/{words[3]}", strict=False)


@finds("static.host_route")
def host_route(statement: Statement, solved: Solved) -> Finding:
    pattern = r"(?:ip route \S+ 255\.255\.255\.255|ipv6 route \S+/128) .+"
    return _finding(statement, own_routes(solved, pattern, statement))


@finds("static.summary_route")
def summary_route(statement: Statement, solved: Solved) -> Finding:
    """One that covers several of the lab's subnets, and is not a default route."""
    subnets = {_prefix(line) for line in solved.matching(r"ip address [\d.]+ [\d.]+|ipv6 address \S+/\d+")}
    lines = []
    for line in own_routes(solved, r"ip(?:v6)? route .+", statement):
        prefix = _prefix(line)
        if prefix.prefixlen and sum(covers(prefix, subnet) for subnet in subnets) > 1:
            lines.append(line)
    return _finding(statement, lines)

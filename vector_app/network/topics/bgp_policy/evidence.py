from vector_app.network.blueprint.statements import Statement
from vector_app.network.topics.bgp.sessions import systems_of
from vector_app.network.topics.composer.evidence import ConfigLine, Finding, Solved, finds, found
from vector_app.network.topics.composer.wording import phrase
from vector_app.network.topics.routing.evidence import nowhere

SETS = {
    "bgp_policy.prefers": r"set local-preference \d+",
    "bgp_policy.local_preference": "set local-preference {value}",
    "bgp_policy.prepends": r"set as-path prepend .+",
    "bgp_policy.prepend_count": r"set as-path prepend(?: \d+){{value}}",
    "bgp_policy.sets_med": r"set metric \d+",
    "bgp_policy.med": "set metric {value}",
}


@finds(*SETS)
def set_by_route_map(statement: Statement, solved: Solved) -> Finding:
    """The map must be applied, and to the neighbour that was named."""
    lines = solved.matching(SETS[statement.key].replace("{value}", str(statement.value)), "route-map")
    lines = [line for line in lines if solved.is_in(statement.scope, line) and _is_applied(statement, solved, line)]
    if statement.value is False:
        return Finding(not lines, phrase("has_instead", line=lines[0]) if lines else phrase("absent", what=statement))
    return found(lines, nowhere(statement))


def _is_applied(statement: Statement, solved: Solved, line: ConfigLine) -> bool:
    name, config = line.heading.split()[1], {each.text for each in solved.config if each.device == line.device}
    for session in systems_of(solved.network).external:
        is_there = session.near.device == line.device and statement.scope.peer in (None, session.far.device.name)
        if is_there and any(session.line(f"route-map {name} {way}") in config for way in ("in", "out")):
            return True
    return False


@finds("bgp_policy.withheld")
def withheld(statement: Statement, solved: Solved) -> Finding:
    """An outbound list that denies it, or that permits only others."""
    lines = []
    for applied in solved.matching(r"neighbor \S+ prefix-list \S+ out"):
        start = f"ip prefix-list {applied.text.split()[3]} "
        rules = [line.text for line in solved.config if line.device == applied.device and line.text.startswith(start)]
        deciding = [rule for rule in rules if rule.endswith((f" {statement.value}", " le 32"))]
        if rules and (not deciding or " deny " in deciding[0]) and solved.is_in(statement.scope, applied):
            lines.append(applied)
    return found(lines, nowhere(statement))

from vector_app.network.blueprint.statements import Statement
from vector_app.network.topics.composer.evidence import Finding, Solved, finds, found
from vector_app.network.topics.composer.wording import phrase


@finds("ipv6.link_local_gateway")
def link_local_gateways(statement: Statement, solved: Solved) -> Finding:
    start = "fe80:" if statement.typed else "(?!fe80:)"
    lines = solved.matching(rf"ip -6 route add default via {start}.+")
    return found(lines, phrase("no_place", what=statement))


@finds("ipv6.eui_64_once")
def one_eui_64_address(statement: Statement, solved: Solved) -> Finding:
    lines = solved.matching(r"ipv6 address \S+ eui-64", "interface")
    lines = [line for line in lines if solved.is_in(statement.scope, line)]
    if len(lines) > statement.typed:
        return Finding(False, phrase("has_instead", line=lines[-1]))
    if not statement.typed:
        return Finding(True, phrase("absent", what=statement))
    return found(lines, phrase("no_place", what=statement))

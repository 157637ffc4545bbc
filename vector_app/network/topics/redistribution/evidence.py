from vector_app.network.blueprint.statements import Statement
from vector_app.network.topics.composer.evidence import Finding, Solved, finds, found
from vector_app.network.topics.redistribution.settings import Side
from vector_app.network.topics.routing.evidence import nowhere

KEYWORDS = {Side.BGP: "bgp", Side.STATIC: "static"}


@finds("redistribution.direction")
def direction(statement: Statement, solved: Solved) -> Finding:
    source, into = (KEYWORDS.get(side, side) for side in (statement.typed.source, statement.typed.into))
    lines = solved.matching(rf"redistribute {source}\b.*", f"router {into}")
    return found([line for line in lines if solved.is_in(statement.scope, line)], nowhere(statement))


@finds("redistribution.metric")
def metric(statement: Statement, solved: Solved) -> Finding:
    lines = solved.matching(rf"redistribute .* metric {statement.value}\b.*", "router")
    into = (statement.scope.item or "").lower()
    return found([line for line in lines if line.heading.startswith(f"router {into}")], nowhere(statement))

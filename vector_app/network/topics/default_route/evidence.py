from vector_app.network.blueprint.statements import Statement
from vector_app.network.topics.composer.evidence import Finding, Solved, finds, found
from vector_app.network.topics.composer.wording import phrase
from vector_app.network.topics.routing.evidence import nowhere, own_routes


@finds("default_route.advertise")
def advertised(statement: Statement, solved: Solved) -> Finding:
    lines = own_routes(solved, r"(?:area \S+ nssa )?default-information.originate.*", statement)
    if statement.typed:
        return found(lines, nowhere(statement))
    return Finding(not lines, phrase("has_instead", line=lines[0]) if lines else phrase("absent", what=statement))

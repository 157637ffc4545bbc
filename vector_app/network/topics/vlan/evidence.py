from vector_app.network.blueprint.statements import Statement
from vector_app.network.topics.composer.evidence import Finding, Solved, finds
from vector_app.network.topics.switching.evidence import everywhere, lines_on
from vector_app.network.topics.vlan.settings import AccessSettings
from vector_app.network.topics.vlan.unused import idle_ports


@finds("access.shut_unused")
def shut_ports(statement: Statement, solved: Solved) -> Finding:
    network = solved.network
    places = []
    for port in (port for site in network.sites for port in idle_ports(network, site)):
        is_its_own = network.settings(AccessSettings, port).shut_unused == statement.value
        if is_its_own and network.covers(statement.scope, port):
            places.append((port, ("shutdown" in lines_on(solved, port)) == statement.value))
    return everywhere(statement, places)

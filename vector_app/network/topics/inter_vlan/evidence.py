import re

from vector_app.network.blueprint.statements import Statement
from vector_app.network.topics.composer.evidence import Finding, Solved, finds
from vector_app.network.topics.inter_vlan.gateways import legacy_ports
from vector_app.network.topics.switching.evidence import anywhere, as_stated, lines_on


@finds("inter_vlan.stick")
def stick(statement: Statement, solved: Solved) -> Finding:
    return as_stated(statement, solved.matching(r"encapsulation dot1Q .*"))


@finds("inter_vlan.svi")
def svi(statement: Statement, solved: Solved) -> Finding:
    routing = {line.device for line in solved.matching("ip routing")}
    addressed = solved.matching(r"ip(v6)? address .*", under="interface Vlan")
    return as_stated(statement, [line for line in addressed if line.device in routing])


@finds("inter_vlan.legacy")
def legacy(statement: Statement, solved: Solved) -> Finding:
    ports = legacy_ports(solved.network)
    return as_stated(statement, [port for port in ports if any(" address " in line for line in lines_on(solved, port))])


@finds("inter_vlan.port")
def port(statement: Statement, solved: Solved) -> Finding:
    tagged = solved.matching(r"encapsulation dot1Q .*", under=rf"interface {re.escape(statement.shown)}(\.\d+)?$")
    return anywhere(statement, [line for line in tagged if solved.is_in(statement.scope, line)])

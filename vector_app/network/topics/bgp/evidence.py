import re

from vector_app.network.blueprint.statements import Group, Statement
from vector_app.network.topics.bgp.sessions import network_line
from vector_app.network.topics.composer.evidence import Finding, Solved, finds, found
from vector_app.network.topics.composer.wording import phrase
from vector_app.network.topics.routing.evidence import nowhere


@finds("bgp.as_number", "bgp.as_numbers")
def as_number(statement: Statement, solved: Solved) -> Finding:
    """A router inside an AS may run no BGP itself. Its AS is then that of the border routers."""
    named = solved.network.devices_in(statement.scope)
    processes = solved.matching(r"router bgp \d+")
    right = [line for line in processes if line.text == f"router bgp {statement.value}"]
    for line in processes:
        is_named = line.device in named and (statement.scope.device or statement.scope.group is Group.PROVIDERS)
        if is_named and line not in right:
            return Finding(False, phrase("has_instead", line=line))
    return found([line for line in right if line.device in named] or right, nowhere(statement))


@finds("bgp.network")
def announced(statement: Statement, solved: Solved) -> Finding:
    """A config leaves out a classful mask."""
    lines = solved.matching(re.escape(network_line(statement.typed)), "router bgp", typed=True)
    return found([line for line in lines if solved.is_in(statement.scope, line)], nowhere(statement))


@finds("bgp.peers")
def session(statement: Statement, solved: Solved) -> Finding:
    network = solved.network
    far = network.device(statement.scope.peer or "")
    addresses = {str(each.ip) for each in network.interfaces(far)} if far else set()
    lines = [line for line in solved.matching(r"neighbor \S+ remote-as \d+") if line.text.split()[1] in addresses]
    return found([line for line in lines if line.device.name == statement.scope.device], nowhere(statement))


@finds("bgp.router_id")
def identifier(statement: Statement, solved: Solved) -> Finding:
    """One that names no router can be only one router's."""
    lines = solved.matching(re.escape(f"bgp router-id {statement.value}"))
    return found([line for line in lines if solved.is_in(statement.scope, line)], nowhere(statement))

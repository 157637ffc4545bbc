from vector_app.network.blueprint.statements import Statement
from vector_app.network.topics.composer.evidence import Finding, Solved, finds, found
from vector_app.network.topics.composer.topic import TOPICS
from vector_app.network.topics.composer.wording import phrase
from vector_app.network.topics.ipv4_addressing.subnetting import open_subnets


@finds("ipv4.management")
def management_addresses(statement: Statement, solved: Solved) -> Finding:
    network, scope = solved.network, statement.scope
    named = network.devices_in(scope) or network.managed
    switches = [device for device in named if device.is_switch]
    heading = f"interface Vlan{scope.vlan}$" if scope.vlan else "interface Vlan"
    lines = [line for line in solved.matching(r"ip address .+", heading) if line.device in switches]
    if not statement.typed:
        stray = [line for line in lines if not line.device.routes]
        return Finding(not stray, phrase("has_instead", line=stray[0]) if stray else phrase("absent", what=statement))
    bare = [switch for switch in switches if all(line.device != switch for line in lines)]
    bare = [switch for switch in bare if scope.device or not switch.routes]
    if bare:
        return Finding(False, phrase("not_on", what=statement, devices=bare))
    return found(lines, phrase("no_place", what=statement))


@finds("ipv4.subnetting")
def left_to_work_out(statement: Statement, solved: Solved) -> Finding:
    """What the request itself gave is not for working out."""
    say, choices = TOPICS["ipv4-addressing"].phrase, solved.lab.choices
    if choices:
        return Finding(statement.typed, say("plan_open", ports=[choice.port for choice in choices]))
    if not statement.typed or not open_subnets(solved.network):
        return Finding(True, say("plan_stated"))
    return Finding(False, say("plan_needed"))

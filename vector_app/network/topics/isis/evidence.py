from vector_app.network.blueprint.statements import Statement
from vector_app.network.ios.config.isis import DEFAULT_HELLO, DEFAULT_METRIC, DEFAULT_PRIORITY, Isis, MetricStyle
from vector_app.network.ios.config.ospf_versions import NetworkType
from vector_app.network.topics.composer.evidence import Finding, Solved, finds, found
from vector_app.network.topics.composer.wording import phrase
from vector_app.network.topics.igp.evidence import line_or_default, running_configs
from vector_app.network.topics.igp.scopes import narrowest
from vector_app.network.topics.isis.plan import LEVELS

DEFAULTS = {
    "isis.metric_style": MetricStyle.NARROW,
    "isis.network_type": NetworkType.BROADCAST,
    "isis.metric": DEFAULT_METRIC,
    "isis.priority": DEFAULT_PRIORITY,
    "isis.hello": DEFAULT_HELLO,
}


@finds(*DEFAULTS)
def value(statement: Statement, solved: Solved) -> Finding:
    return line_or_default(statement, solved, DEFAULTS[statement.key], "router isis.*")


@finds("isis.net", "isis.system_id")
def identifier(statement: Statement, solved: Solved) -> Finding:
    """One that was stated for no router in particular is kept if any has it."""
    lines = [line for line in solved.matching(r"net \S+") if solved.is_in(statement.scope, line)]
    places = [line for line in lines if statement.typed in line.text]
    return found(places, phrase("has_instead", line=lines[0]) if lines else phrase("no_place", what=statement))


@finds("isis.level")
def level(statement: Statement, solved: Solved) -> Finding:
    network, places = solved.network, []
    for router, config in running_configs(solved).items():
        process = config[Isis].process
        deciding = narrowest(each for each in network.stated(statement.key) if network.covers(each.scope, router))
        if process and deciding and deciding.scope == statement.scope:
            line = f"{router}: is-type {process.is_type}"
            if process.is_type is not LEVELS[statement.typed]:
                return Finding(False, phrase("has_instead", line=line))
            places.append(line)
    return found(places, phrase("no_place", what=statement))

from vector_app.network.blueprint.statements import Statement
from vector_app.network.ios.config.rip import DEFAULT_DISTANCE, DEFAULT_TIMERS, Rip
from vector_app.network.topics.composer.evidence import Finding, Solved, finds, found
from vector_app.network.topics.composer.wording import phrase
from vector_app.network.topics.igp.evidence import line_or_default, running_configs
from vector_app.network.topics.igp.scopes import narrowest

TIMER_KEYS = ("rip.update", "rip.invalid", "rip.holddown", "rip.flush")
DEFAULTS = {"rip.distance": DEFAULT_DISTANCE, **dict(zip(TIMER_KEYS, DEFAULT_TIMERS, strict=True))}


@finds(*DEFAULTS)
def value(statement: Statement, solved: Solved) -> Finding:
    return line_or_default(statement, solved, DEFAULTS[statement.key], "router rip")


@finds("rip.auto_summary")
def auto_summary(statement: Statement, solved: Solved) -> Finding:
    network, places = solved.network, []
    for router, config in running_configs(solved).items():
        process = config[Rip].process
        deciding = narrowest(each for each in network.stated(statement.key) if network.covers(each.scope, router))
        if process and deciding and deciding.scope == statement.scope:
            line = f"{router}: {'' if process.auto_summary else 'no '}auto-summary"
            if process.auto_summary != statement.typed:
                return Finding(False, phrase("has_instead", line=line))
            places.append(line)
    return found(places, phrase("no_place", what=statement))

from vector_app.network.blueprint.elements import Device
from vector_app.network.blueprint.statements import Statement
from vector_app.network.topics.composer.evidence import ConfigLine, Finding, Solved, finds, found
from vector_app.network.topics.composer.topic import TOPICS
from vector_app.network.topics.composer.wording import phrase as shared_phrase
from vector_app.network.topics.routing.capabilities import InteriorProtocol
from vector_app.network.topics.routing.methods import phrase
from vector_app.network.topics.routing.plan import routing_plan
from vector_app.network.topics.routing.settings import Style, Versions
from vector_app.network.topics.routing.stated_routes import destinations, has_way

STYLES = {
    Style.NEXT_HOP: r"(?:ip route \S+|ipv6 route) \S+ (?:[\d.]+|\S*:\S*)(?: \d+)?",
    Style.EXIT_INTERFACE: r"(?:ip route \S+ \S+ [A-Z][a-z]\S+|ipv6 route \S+ [A-Z][a-z]\S+ \S*:\S*)(?: \d+)?",
    Style.FULLY_SPECIFIED: r"(?:ip route \S+|ipv6 route) \S+ [A-Z][a-z]\S+ \S*[.:]\S*(?: \d+)?",
}


def own_routes(solved: Solved, pattern: str, statement: Statement) -> list[ConfigLine]:
    """On the learner's devices that the statement is about."""
    lines = solved.matching(pattern)
    return [line for line in lines if line.device in solved.network.routers and solved.is_in(statement.scope, line)]


def nowhere(statement: Statement) -> str:
    return shared_phrase("no_place", what=statement)


def _says_only_where_to(statement: Statement) -> bool:
    return not (has_way(statement) or statement.scope.device or statement.typed.distance or statement.typed.style)


@finds("static.route", "default_route.route", "floating.route")
def stated_route(statement: Statement, solved: Solved) -> Finding:

    hops = []
    for routes in routing_plan(solved.network).routed:
        every = [*routes.statics, *routes.defaults.hops, *routes.floating, *routes.providers]
        hops += [hop for hop in every if hop.statement and hop.statement.is_about_same(statement)]
        if statement.key == "floating.route" and not hops and _says_only_where_to(statement):
            hops += [hop for hop in routes.floating if hop.prefix in destinations(solved.network, statement)]
        if statement.key == "default_route.route" and not hops and not (has_way(statement) or statement.typed.style):
            hops += [hop for hop in routes.defaults.stated if hop.router.name == statement.scope.device]
    lines = []
    for hop in hops:
        written = [
            line for line in solved.config if line.device == hop.router and line.text.lower() == hop.line.lower()
        ]
        if not written:
            return Finding(False, phrase("no_such_route", nearest=None))
        lines += written
    return found(
        lines, phrase("no_such_route", nearest=next(iter(own_routes(solved, r"ip(?:v6)? route .+", statement)), None))
    )


@finds("routing.style", "routing.styles")
def style(statement: Statement, solved: Solved) -> Finding:
    return found(own_routes(solved, STYLES[statement.typed], statement), nowhere(statement))


@finds("routing.link_local")
def link_local_next_hops(statement: Statement, solved: Solved) -> Finding:
    lines = own_routes(solved, r"ipv6 route \S+ \S+ FE80:.+", statement)
    if statement.typed:
        return found(lines, nowhere(statement))
    return Finding(
        not lines, shared_phrase("has_instead", line=lines[0]) if lines else shared_phrase("absent", what=statement)
    )


@finds("routing.versions")
def versions(statement: Statement, solved: Solved) -> Finding:
    keywords = {Versions.IPV4: ["ip"], Versions.IPV6: ["ipv6"], Versions.BOTH: ["ip", "ipv6"]}[statement.typed]
    lines = []
    for keyword in keywords:
        own = own_routes(solved, f"{keyword} route .+", statement)
        if not own:
            return Finding(False, phrase("no_routes", kind="IPv4" if keyword == "ip" else "IPv6"))
        lines.append(own[0])
    return found(lines, "")


@finds("routing.protocol")
def protocol(statement: Statement, solved: Solved) -> Finding:

    network, topic = solved.network, TOPICS[statement.typed]
    routers = [each for each in network.devices_in(statement.scope) or network.routers if each in network.routers]
    if statement.scope.lan:
        routers = [end.device for lan in network.subnets_called(statement.scope.lan) for end in lan.routers]
    lines = []
    for router in routers:
        if isinstance(topic, InteriorProtocol):
            own = _processes(solved, router, topic)
        else:
            own = [
                line for line in solved.matching(r"ip(?:v6)? route .+") if line.device == router or statement.scope.lan
            ]
        if not own:
            return Finding(False, phrase("no_stated_method", name=topic.title, devices=[router]))
        lines.append(own[0])
    return found(lines, nowhere(statement))


def _processes(solved: Solved, router: Device, topic: InteriorProtocol) -> list[ConfigLine]:
    heading = topic.process(solved.network, router)
    return [line for line in solved.config if line.device == router and line.text == heading]

from vector_app.network.blueprint.statements import Statement
from vector_app.network.topics.composer.evidence import ConfigLine, Finding, Solved, finds, found
from vector_app.network.topics.composer.steps import masked
from vector_app.network.topics.composer.topic import TOPICS
from vector_app.network.topics.ospf.evidence import areas_by_port
from vector_app.network.topics.ospf.settings import AreaType

TYPE_LINES = {
    AreaType.STUB: "stub",
    AreaType.TOTALLY_STUBBY: "stub no-summary",
    AreaType.NSSA: "nssa",
    AreaType.TOTALLY_NSSA: "nssa no-summary",
}


def _phrase(key: str, **values: object) -> str:
    return TOPICS["ospf-multi-area"].phrase(key, **values)


def _area_lines(statement: Statement, solved: Solved, rest: str) -> list[ConfigLine]:
    lines = solved.matching(rf"area \d+ {rest}", "router ospf")
    return [line for line in lines if statement.scope.item in (None, line.text.split()[1])]


@finds("ospf_area.count")
def count(statement: Statement, solved: Solved) -> Finding:
    areas = sorted(set(areas_by_port(solved).values()))
    return Finding(len(areas) == statement.typed, _phrase("has_areas", areas=areas))


@finds("ospf_area.border")
def border(statement: Statement, solved: Solved) -> Finding:
    ports, places = areas_by_port(solved), []
    for router in solved.network.routers:
        areas = sorted({area for port, area in ports.items() if port.device == router})
        if len(areas) > 1 and solved.network.covers(statement.scope, router):
            places.append(_phrase("is_border", router=router, areas=areas))
    if statement.typed:
        return found(places, _phrase("no_border", what=statement))
    return Finding(not places, places[0] if places else str(statement))


@finds("ospf_area.type")
def area_type(statement: Statement, solved: Solved) -> Finding:
    if statement.typed is AreaType.NORMAL:
        lines = _area_lines(statement, solved, "(stub|nssa).*")
        return Finding(not lines, str(lines[0] if lines else statement))
    return found(_area_lines(statement, solved, TYPE_LINES[statement.typed]), _phrase("no_type", what=statement))


@finds("ospf_area.summarise")
def summarise(statement: Statement, solved: Solved) -> Finding:
    lines = _area_lines(statement, solved, "range .*")
    if statement.typed:
        return found(lines, _phrase("no_summary"))
    return Finding(not lines, str(lines[0] if lines else statement))


@finds("ospf_area.range")
def area_range(statement: Statement, solved: Solved) -> Finding:
    lines = _area_lines(statement, solved, f"range {masked(statement.typed)}")
    return found(lines, _phrase("empty_range", prefix=statement.typed))

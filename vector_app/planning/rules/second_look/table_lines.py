"""Each line of a table is compared with the lab as a clause is, whatever its columns were taken to mean."""

from vector_app.network.blueprint.reading import Kind
from vector_app.network.blueprint.reading.scanning import scan
from vector_app.network.blueprint.requirements import Requirement, State
from vector_app.network.lab.topology import DeviceKind
from vector_app.planning.rules.reader import ParsedMessage
from vector_app.planning.rules.second_look.finished import FinishedLab, has_word
from vector_app.planning.rules.vocabulary import remark

MOST_LINES = 200


def look_at_tables(passage: ParsedMessage, told: list[Requirement], lab: FinishedLab) -> list[Requirement]:
    """A line that a missed row quotes, or quotes a cell of, is left to that row."""
    lines = [line.strip() for start, end in passage.tables.spans for line in passage.text[start:end].splitlines()]
    rows = []
    for line in lines[:MOST_LINES]:
        if not any(row.is_missed and (row.quote in line or line in row.quote) for row in told):
            rows += [Requirement(quote=line, state=State.NOT_KEPT, detail=each) for each in _lacks(line, lab)[:1]]
    return rows


def _lacks(line: str, lab: FinishedLab) -> list[str]:
    tokens = scan(line.replace(",", " ").replace("|", " "))
    lacks = []
    for token in tokens:
        is_a_mask = token.kind is Kind.ADDRESS and token.text.startswith(("255.", "0."))
        if token.kind is Kind.ADDRESS and not is_a_mask and token.ip not in lab.addresses:
            lacks.append(remark("absent", what=token.text))
    hosts = [name for name, kind in lab.kinds.items() if kind is DeviceKind.HOST and has_word(line, name)]
    ports = [name for token in tokens if token.kind is Kind.PORT for name in token.value if "Ethernet" in name]
    if len(hosts) == 1 and len(ports) == 1 and not line.startswith(hosts[0]):
        ends = lab.solved.lab.topology.peers(hosts[0]).values()
        if all(end.port != ports[0] for end in ends):
            lacks.append(remark("other_port", device=hosts[0], port=ports[0]))
    return lacks

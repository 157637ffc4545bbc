"""For the finders of the switching topics' settings."""

from collections.abc import Iterable

from vector_app.network.blueprint.elements import Interface, Port
from vector_app.network.blueprint.statements import Statement
from vector_app.network.topics.composer.evidence import Finding, Solved, found
from vector_app.network.topics.composer.wording import phrase


def lines_on(solved: Solved, port: Port | Interface) -> list[str]:
    heading = f"interface {port.name}"
    return [line.text for line in solved.config if line.device == port.device and line.heading == heading]


def everywhere(statement: Statement, places: Iterable[tuple[object, bool]]) -> Finding:
    """Kept if there is a place for it, and each place has it."""
    seen = list(places)
    if not seen and statement.value is False:
        return as_stated(statement, [])
    lacking = [str(place) for place, has_it in seen if not has_it]
    if lacking:
        return Finding(False, phrase("not_on", what=statement, devices=list(dict.fromkeys(lacking))[:3]))
    return anywhere(statement, [place for place, _ in seen])


def anywhere(statement: Statement, places: Iterable[object]) -> Finding:
    return found(list(places), phrase("no_place", what=statement))


def as_stated(statement: Statement, places: Iterable[object]) -> Finding:
    """For a switch that is about the whole lab: `places` are where it is on."""
    seen = list(places)
    if statement.value:
        return anywhere(statement, seen)
    if seen:
        return Finding(False, phrase("has_instead", line=seen[0]))
    return Finding(True, phrase("absent", what=statement))


def in_tasks(statement: Statement, solved: Solved, *ids: str) -> Finding:
    """For something that the learner is to do, and that leaves nothing in a config."""
    return as_stated(statement, [task.title for task in solved.lab.tasks if task.id.startswith(ids)])


def expanded(vlans: str) -> set[int]:
    """A list as IOS writes it: `1,10,20-30`."""
    found_vlans: set[int] = set()
    for part in vlans.split(","):
        first, _, last = part.partition("-")
        if first.isdigit():
            found_vlans.update(range(int(first), int(last or first) + 1))
    return found_vlans

"""Changes made cell by cell on the form. With them, any request can be made exactly."""

from collections.abc import Iterable
from typing import Any

from pydantic import Field, JsonValue, ValidationError

from vector_app.network.blueprint import operations
from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.settings import SETTINGS
from vector_app.network.blueprint.statements import BadStatement, Conflict, Scope, Statement, state
from vector_app.network.lab.record import Record
from vector_app.planning.catalogue import Catalogue
from vector_app.planning.understanding import Understanding
from vector_app.planning.wording import say

MOST_CONFLICTS = 20
LONGEST_SCOPE = 64


class Cell(Record):
    key: str
    value: JsonValue = None
    scope: dict[str, JsonValue] = {}


class Renaming(Record):
    device: str | None = None
    vlan: int | None = None
    to: str


class Form(Record):
    remove: list[Cell] = []
    rename: list[Renaming] = []
    set: list[Cell] = []
    dismiss: list[str] = Field([], description="The quotes of rows that were not read or not kept.")


class CellError(Record):
    list: str
    index: int | None = Field(description="Its place in that list. None for a cell that the lab had already.")
    key: str = ""
    scope: dict[str, JsonValue] = {}
    message: str


class BadCells(ValueError):
    def __init__(self, errors: Iterable[CellError]) -> None:
        self.errors = list(errors)
        super().__init__(" ".join(dict.fromkeys(error.message for error in self.errors)))


def fill_in(known: Understanding, form: Form, catalogue: Catalogue) -> tuple[Understanding, list[str]]:
    """The understanding afterwards, and a line for each thing that was done. Raises BadCells, with every error."""
    lab = catalogue.preview(known).composition if form.remove or form.rename else None
    blueprint, lines, errors = lab.blueprint if lab else known.blueprint, [], []
    for index, cell in enumerate(form.remove):
        try:
            blueprint, line = _removed(blueprint, cell)
            lines.append(line)
        except BadStatement as reason:
            errors.append(CellError(list="remove", index=index, key=cell.key, scope=cell.scope, message=str(reason)))
    if _cables(form.remove) > _cables(form.set) and not errors:
        # Or else resolving would put the cable back.
        blueprint = operations.fix_cables(blueprint, lines[-1])
    for index, renaming in enumerate(form.rename):
        line = say("form_renamed", old=renaming.device or f"VLAN {renaming.vlan}", new=renaming.to)
        try:
            blueprint = _renamed(blueprint, renaming, line)
            lines.append(line)
        except BadStatement as reason:
            errors.append(CellError(list="rename", index=index, message=str(reason)))
    if lab and not known.is_change:
        blueprint = operations.before_a_lab(blueprint, lab.blueprint)
    statements: dict[int, Statement] = {}
    for index, cell in enumerate(form.set):
        try:
            statements[index] = _statement(cell, catalogue)
        except BadStatement as reason:
            errors.append(CellError(list="set", index=index, key=cell.key, scope=cell.scope, message=str(reason)))
    known, unknown = _dismissed(known.but(blueprint=blueprint), form.dismiss)
    errors += [*unknown, *_conflicts(known, statements, catalogue)]
    if errors:
        raise BadCells(errors)
    lines += [statement.quote for statement in statements.values()]
    lines += [say("form_dismissed", quote=quote) for quote in form.dismiss]
    blueprint = operations.set_statements(known.blueprint, list(statements.values()))
    return known.but(blueprint=blueprint, about_networking=True, needs_confirming=False, answer=""), lines


def describe_settings(catalogue: Catalogue) -> list[dict[str, Any]]:
    """Each section of `SETTINGS`, with all that a page needs to draw a table of it."""
    sections: dict[str, dict[str, Any]] = {}
    for key, setting in SETTINGS.items():
        model, words = setting.model, setting.words
        title = catalogue.title(model.topics[0]) if model.topics else model.section.replace("_", " ")
        title = title[0].upper() + title[1:] if title.split()[0].islower() else title
        blank = {"id": model.section, "title": title, "topics": list(model.topics), "settings": []}
        default = None if words.many else model.model_fields[setting.name].default
        sections.setdefault(model.section, blank)["settings"].append(
            {
                "key": key,
                **words.model_dump(include={"label", "scopes", "item", "many", "unit", "example"}),
                "default": None if default is None else setting.adapter.dump_python(default, mode="json"),
                "schema": setting.adapter.json_schema(),
            }
        )
    return list(sections.values())


def _cables(cells: list[Cell]) -> int:
    return sum(cell.key == "network.cable" for cell in cells)


def _scope(cell: Cell) -> Scope:
    if cell.key not in SETTINGS:
        raise BadStatement(say("form_no_setting", key=cell.key[:60]))
    for part, given in cell.scope.items():
        if not str(given).isprintable() or len(str(given)) > LONGEST_SCOPE:
            raise BadStatement(say("form_bad_scope", part=part[:60], given=str(given)[:60]))
    try:
        return Scope.model_validate({part: given for part, given in cell.scope.items() if given not in (None, "")})
    except ValidationError as error:
        problem = error.errors()[0]
        raise BadStatement(say("form_bad_scope", part=problem["loc"][0], given=str(problem["input"])[:60])) from None


def _statement(cell: Cell, catalogue: Catalogue) -> Statement:
    statement = state(cell.key, cell.value, scope=_scope(cell))
    if statement.key == "lab.topic" and statement.scope.item not in catalogue.supported:
        raise BadStatement(say("form_no_topic", topic=statement.scope.item))
    if needed := operations.missing_scope(statement):
        raise BadStatement(say("form_needs_scope", label=statement.setting.words.label, part=needed))
    return statement.model_copy(update={"quote": str(statement)})


def _removed(blueprint: Blueprint, cell: Cell) -> tuple[Blueprint, str]:
    scope = _scope(cell)
    if cell.key == "device.kind" and scope.device:
        return operations.remove_device(blueprint, scope.device), say("form_removed", what=scope.device)
    if cell.key == "vlan.exists" and scope.vlan:
        line = say("form_removed", what=scope)
        return operations.remove_vlan(blueprint, scope.vlan, line), line
    if cell.key == "lab.topic" and scope.item:
        return operations.remove_topic(blueprint, scope.item), say("form_removed", what=scope.item)
    statement = None if cell.value is None else state(cell.key, cell.value, scope=scope)
    what = statement or f"{SETTINGS[cell.key].words.label} {scope}".strip()
    after = operations.unset(blueprint, cell.key, scope, statement.value if statement else None)
    return after, say("form_removed", what=what)


def _renamed(blueprint: Blueprint, renaming: Renaming, quote: str) -> Blueprint:
    if renaming.device:
        return operations.rename_device(blueprint, renaming.device, renaming.to, quote)
    if renaming.vlan and renaming.to.isascii() and renaming.to.isdecimal():
        return operations.renumber_vlan(blueprint, renaming.vlan, int(renaming.to), quote)
    raise BadStatement(say("form_bad_renaming"))


def _dismissed(known: Understanding, quotes: list[str]) -> tuple[Understanding, list[CellError]]:
    """A row goes with whatever its words had stated."""
    blueprint, errors = known.blueprint, []
    present = {each.quote for each in blueprint.remarks} | {each.quote or str(each) for each in blueprint.stated}
    for index, quote in enumerate(quotes):
        if quote not in present:
            errors.append(CellError(list="dismiss", index=index, message=say("form_no_row", quote=quote[:60])))
    remarks = [row for row in blueprint.remarks if row.quote not in quotes]
    stated = [each for each in blueprint.stated if (each.quote or str(each)) not in quotes]
    unsupported = [subject for subject in known.unsupported if subject.quote not in quotes]
    blueprint = blueprint.model_copy(update={"remarks": remarks, "stated": stated})
    return known.but(blueprint=blueprint, unsupported=unsupported), errors


def _conflicts(known: Understanding, statements: dict[int, Statement], catalogue: Catalogue) -> list[CellError]:
    """The resolver stops at its first conflict, so the next is found by leaving that cell out."""
    left, errors = dict(statements), []
    for _ in range(MOST_CONFLICTS):
        conflict = catalogue.obstacle(known.but(blueprint=operations.set_statements(known.blueprint, left.values())))
        if not isinstance(conflict, Conflict):
            break
        places = [next((index for index in left if left[index] == side), None) for side in conflict.statements]
        if all(place is None for place in places):
            break
        for place, side in zip(places, conflict.statements, strict=True):
            scope = side.scope.model_dump(mode="json", exclude_none=True)
            errors.append(CellError(list="set", index=place, key=side.key, scope=scope, message=str(conflict)))
        del left[max(place for place in places if place is not None)]
    return errors

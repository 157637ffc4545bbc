"""Columns whose headers name a topic's settings, such as Router ID or Priority."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from vector_app.language.sentences import listed
from vector_app.network.blueprint.reading.tokens import Kind
from vector_app.network.blueprint.requirements import State
from vector_app.network.blueprint.sections import Use
from vector_app.network.blueprint.settings import SETTINGS, Setting
from vector_app.network.blueprint.statements import BadStatement, state
from vector_app.planning.rules.tables import values
from vector_app.planning.rules.tables.columns import Column, Role, normal, setting_keys, settings_by_header
from vector_app.planning.rules.tables.grid import Cell, plain_words, say, words
from vector_app.planning.rules.tables.subject import Subject

SECONDS = {"": 1, "seconds": 1, "minutes": 60, "hours": 3600}


@dataclass(frozen=True)
class Choice:
    """One thing that a cell could state."""

    setting: Setting
    value: Any
    scope: dict[str, Any]


def read_setting(subject: Subject, column: Column, cell: Cell) -> bool:
    """Returns whether the cell is accounted for."""
    ranked = [(_likelihood(subject, column, choice), choice) for choice in _choices(subject, column, cell)]
    top = max((rank for rank, _ in ranked), default=None)
    best = [choice for rank, choice in ranked if rank == top]
    if len({choice.setting.model for choice in best}) > 1:
        labels = listed(dict.fromkeys(choice.setting.words.label for choice in best), "or")
        detail = say("ambiguous_column", header=column.header, labels=labels)
        subject.handout.remark(State.NOT_READ, subject.span, detail)
    elif best:
        if name := best[0].scope.get("device"):
            best[0].scope["device"] = subject.handout.device(name, subject.span).name
        subject.state(best[0].setting.key, best[0].value, **best[0].scope)
    return bool(best)


def _choices(subject: Subject, column: Column, cell: Cell) -> Iterator[Choice]:
    """A column such as Area or Username says which item the row's other cells are about."""
    items = {normal(at.header).removesuffix("name").strip(): each.text for at, each in subject.filled(Role.SETTING)}
    keys = list(setting_keys(column.header))
    for item in items:
        keys += settings_by_header().get(f"{item} {normal(column.header)}", [])
    for setting in map(SETTINGS.__getitem__, dict.fromkeys(keys)):
        given = {part: each for part, each in subject.where.items() if each not in (None, values.NIC, values.SVI)}
        scope: dict[str, Any] = {part: each for part, each in given.items() if part in setting.words.scopes}
        if "port" in scope:
            scope.pop("lan", None)
        if setting.words.item in items and normal(column.header) != setting.words.item:
            scope["item"] = items[setting.words.item]
        for choice in (
            *_roles(setting, column, cell, scope),
            *(Choice(setting, v, scope) for v in _readings(setting, cell.text)),
        ):
            if _is_valid(choice):
                yield choice
                break


def _is_valid(choice: Choice) -> bool:
    with suppress(BadStatement):
        statement = state(choice.setting.key, choice.value, **choice.scope)
        return isinstance(statement.typed, bool) == isinstance(choice.value, bool)
    return False


def _roles(setting: Setting, column: Column, cell: Cell, scope: dict[str, Any]) -> Iterator[Choice]:
    """Under a header such as Active or Root bridge, the cell names the device that has that role."""
    name = values.device(cell.text)
    if not name or "device" in scope or "device" not in setting.words.scopes:
        return
    for value, phrases in setting.words.says.items():
        if normal(column.header) in (value, *map(normal, phrases)) and value != "false":
            yield Choice(setting, value == "true" or value, scope | {"device": name})


def _readings(setting: Setting, text: str) -> Iterator[Any]:
    said = " ".join(plain_words(text)) or text
    if said in (*words("yes"), *words("no")):
        yield said in words("yes")
    for value, phrases in setting.words.says.items():
        if value not in ("true", "false") and said in (value, *map(normal, phrases)):
            yield value
    tokens = [
        token for token in values.tokens_of(text) if token.kind is not Kind.MARK and token.word not in ("to", "and")
    ]
    if len(tokens) == 1 and tokens[0].kind is Kind.DURATION and setting.words.unit:
        yield tokens[0].value / SECONDS[setting.words.unit]
    if len(tokens) == 2 and tokens[1].kind is Kind.NUMBER and tokens[0].word in ("area", "as", "group"):
        yield str(tokens[1].value)
    yield text
    plain = [str(token.value) for token in tokens if token.kind in (Kind.ADDRESS, Kind.NUMBER)]
    if plain and len(plain) == len(tokens):
        yield plain
        if len(plain) <= 2:
            yield {"low": plain[0], "high": plain[-1]}


def _likelihood(subject: Subject, column: Column, choice: Choice) -> tuple[int, ...]:
    """Its topic may be named in the header, in the rest of the table's top, anywhere in the message, or by the lab."""
    handout, table, setting = subject.handout, subject.table, choice.setting
    top = " ".join([table.heading[:200], *(each.header for each in table.columns)])
    return (
        "item" in choice.scope,
        _names(setting, set(plain_words(column.header))),
        _names(setting, set(plain_words(top))),
        _names(setting, handout.said),
        not set(handout.so_far.topics(Use.TAUGHT, Use.GIVEN)).isdisjoint(setting.topics),
        len(choice.scope),
        setting.model.section in words("usual_sections") and not _names(setting, handout.said),
    )


def _names(setting: Setting, said: set[str]) -> bool:
    own = {setting.model.section, *setting.topics}
    own |= {word for word, topic in words("topic_words").items() if topic in own}
    return not own.isdisjoint(said)

"""Counts and options as pairs of a name and a value, so that a schema stays small however many there are."""

import json
from collections.abc import Iterable
from contextlib import suppress
from typing import get_origin

from vector_app.network.lab.record import Record
from vector_app.network.lab.spec import Constraints, Options
from vector_app.planning.understanding import Understanding, salvage


class Detail(Record):
    name: str
    value: str


def details_of(known: Understanding) -> list[Detail]:
    stated = known.constraints.model_dump(exclude_none=True)
    stated |= known.options.model_dump(mode="json", exclude_defaults=True)
    return [
        Detail(name=name, value=value if isinstance(value, str) else json.dumps(value))
        for name, value in stated.items()
    ]


def with_details(known: Understanding, details: Iterable[Detail]) -> Understanding:
    """An empty value withdraws a detail. One that is not valid is named in the assumptions."""
    stated = {detail.name: detail.value.strip() for detail in (*details_of(known), *details)}
    values = {name: _decoded(name, value) for name, value in stated.items() if value}
    counts = {name: values.pop(name) for name in Constraints.model_fields if name in values}
    constraints, notes = salvage(Constraints, counts)
    options, more_notes = salvage(Options, values)
    assumptions = list(dict.fromkeys([*known.assumptions, *notes, *more_notes]))
    return known.but(constraints=constraints, options=options, assumptions=assumptions)


def _decoded(name: str, value: str) -> object:
    if name in Options.model_fields and get_origin(Options.model_fields[name].annotation) is list:
        with suppress(ValueError):
            return json.loads(value)
    return value

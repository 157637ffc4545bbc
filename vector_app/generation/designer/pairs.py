"""Turns a model's name and value pairs into the real types."""

import json
from collections.abc import Iterable
from typing import Any, get_origin

from vector_app.generation.designer.design import Pair, WrittenCheck
from vector_app.generation.designer.references import References
from vector_app.network.lab.checks import CHECK_TYPES, Check
from vector_app.network.lab.record import Record
from vector_app.network.lab.spec import Options

NOT_THE_DESIGNERS = ("guidance",)
"""Options that would change the level that was asked for."""


def check_types() -> dict[str, type[Check]]:
    return {kind.model_fields["type"].default: kind for kind in CHECK_TYPES}


def to_check(written: WrittenCheck, references: References) -> Check:
    kind = check_types().get(written.type)
    if kind is None:
        raise ValueError(f"there is no such type of check. The types are {', '.join(check_types())}")
    pairs = (Pair(name=pair.name, value=references.resolve(pair.value)) for pair in written.fields)
    return kind.model_validate(_values(kind, pairs) | {"device": written.device})


def to_options(pairs: Iterable[Pair], stated: Options) -> Options:
    """What the request stated stands. The Designer may only add to it."""
    chosen = Options.model_validate(_values(Options, pairs))
    added = {name: getattr(chosen, name) for name in chosen.model_fields_set - {"features"}}
    for name, value in added.items():
        if (getattr(stated, name) or name in NOT_THE_DESIGNERS) and value != getattr(stated, name):
            raise ValueError(f"{name} is settled by the spec, so leave it out")
    return stated.model_copy(update=added | {"features": list(dict.fromkeys([*stated.features, *chosen.features]))})


def _values(kind: type[Record], pairs: Iterable[Pair]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for pair in pairs:
        if pair.name not in kind.model_fields:
            raise ValueError(f"there is no field {pair.name}. The fields are {', '.join(kind.model_fields)}")
        if pair.name in values:
            raise ValueError(f"{pair.name} is given twice")
        is_list = get_origin(kind.model_fields[pair.name].annotation) is list
        values[pair.name] = _json(pair) if is_list else pair.value
    return values


def _json(pair: Pair) -> Any:
    try:
        return json.loads(pair.value)
    except json.JSONDecodeError:
        raise ValueError(f'{pair.name} is a list, so write it as JSON, such as ["a", "b"]') from None

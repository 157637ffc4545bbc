"""Turns a model's checks, which are pairs of a name and a value, into the real types."""

import json
from typing import Any, get_origin

from vector_app.generation.designer.design import Pair, WrittenCheck
from vector_app.network.lab.checks import CHECK_TYPES, Check


def check_types() -> dict[str, type[Check]]:
    return {kind.model_fields["type"].default: kind for kind in CHECK_TYPES}


def to_check(written: WrittenCheck) -> Check:
    kind = check_types().get(written.type)
    if kind is None:
        raise ValueError(f"there is no such type of check. The types are {', '.join(check_types())}")
    values: dict[str, Any] = {}
    for pair in written.fields:
        if pair.name not in kind.model_fields:
            raise ValueError(f"there is no field {pair.name}. The fields are {', '.join(kind.model_fields)}")
        if pair.name in values:
            raise ValueError(f"{pair.name} is given twice")
        is_list = get_origin(kind.model_fields[pair.name].annotation) is list
        values[pair.name] = _json(pair) if is_list else pair.value
    return kind.model_validate(values | {"device": written.device})


def _json(pair: Pair) -> Any:
    try:
        return json.loads(pair.value)
    except json.JSONDecodeError:
        raise ValueError(f'{pair.name} is a list, so write it as JSON, such as ["a", "b"]') from None

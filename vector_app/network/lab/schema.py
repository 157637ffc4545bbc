"""The lab file's JSON Schema. `python -m vector_app.network.lab.schema > docs/lab.schema.json` publishes it."""

import json
from functools import cache
from typing import Any

from vector_app.network.lab.checks import CHECK_TYPES
from vector_app.network.lab.lab import Lab


def lab_schema() -> dict[str, Any]:
    schema = Lab.model_json_schema()
    for kind in CHECK_TYPES:
        # In code a check's class gives its type. A file has to say it.
        schema["$defs"][kind.__name__]["required"].insert(0, "type")
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


@cache
def key_names() -> list[str]:
    schema = lab_schema()
    return sorted({key for part in (schema, *schema["$defs"].values()) for key in part.get("properties", ())})


if __name__ == "__main__":
    print(json.dumps(lab_schema(), indent=2))

"""A JSON Schema in few words."""

from typing import Any


def type_in_words(schema: dict[str, Any], definitions: dict[str, Any]) -> str:
    if "$ref" in schema:
        return type_in_words(definitions[schema["$ref"].rpartition("/")[2]], definitions)
    if "anyOf" in schema:
        choices = [type_in_words(each, definitions) for each in schema["anyOf"] if each.get("type") != "null"]
        return " or ".join(dict.fromkeys(choices))
    if "enum" in schema:
        return "|".join(map(str, schema["enum"]))
    if "const" in schema:
        return str(schema["const"])
    if "prefixItems" in schema:
        return f"[{', '.join(type_in_words(each, definitions) for each in schema['prefixItems'])}]"
    if "items" in schema:
        return f"list of {type_in_words(schema['items'], definitions)}"
    if "properties" in schema:
        return _record(schema, definitions)
    if "minimum" in schema and "maximum" in schema:
        return f"{schema['minimum']} to {schema['maximum']}"
    return str(schema.get("format") or schema.get("type", "string"))


def _record(schema: dict[str, Any], definitions: dict[str, Any]) -> str:
    fields = []
    for name, field in schema["properties"].items():
        mark = "" if name in schema.get("required", ()) else "?"
        about = f" ({field['description']})" if "description" in field else ""
        fields.append(f"{name}{mark}: {type_in_words(field, definitions)}{about}")
    record = f"{{{', '.join(fields)}}}"
    return f"{record} ({' '.join(schema['description'].split())})" if "description" in schema else record

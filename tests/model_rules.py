"""What Anthropic's documentation says that the Messages API refuses. Each function yields the reasons for a 400."""

import hashlib

TAKE_TEMPERATURE = ("claude-haiku-4-5", "claude-sonnet-4-6")
TAKE_PREFILL = ("claude-haiku-4-5",)
ALWAYS_THINK = ("claude-sonnet-5-5", "claude-sonnet-5-6", "claude-opus-5-6")
MODELS = (*TAKE_TEMPERATURE, *ALWAYS_THINK, "claude-haiku-5-5")

MOST_OPTIONAL, MOST_UNIONS, MOST_STRICT_TOOLS = 24, 16, 20
KEYWORDS = {
    *("type", "title", "description", "default", "enum", "const", "format", "pattern", "anyOf", "allOf"),
    *("$ref", "$defs", "properties", "required", "additionalProperties", "items", "minItems"),
}
FORMATS = {"date-time", "time", "date", "duration", "email", "hostname", "uri", "ipv4", "ipv6", "uuid"}


def signature(thinking):
    return hashlib.sha256(thinking.encode()).hexdigest()


def blocks(content):
    return [{"type": "text", "text": content}] if isinstance(content, str) else content


def objections(body, paused=False):
    model = body["model"]
    if "temperature" in body and not model.startswith(TAKE_TEMPERATURE):
        yield "`temperature` is not supported for this model"
    if body.get("tool_choice", {}).get("type") in ("any", "tool") and model.startswith(ALWAYS_THINK):
        yield "a forced tool_choice is not supported for this model"
    output = body.get("output_config", {}).get("format")
    if body["messages"][-1]["role"] == "assistant" and not paused and (output or not model.startswith(TAKE_PREFILL)):
        yield "assistant message prefill is not supported: the conversation must end with a user message"
    yield from _conversation(body["messages"], thinks=model.startswith(ALWAYS_THINK))

    strict = [tool["input_schema"] for tool in body.get("tools", []) if tool.get("strict")]
    if len(strict) > MOST_STRICT_TOOLS:
        yield f"too many strict tools ({len(strict)})"
    yield from schema_objections(*strict, *([output["schema"]] if output else []))


def _conversation(messages, thinks):
    waiting = set()
    for message in messages:
        content = blocks(message["content"])
        if not content or any(block["type"] == "text" and not block["text"].strip() for block in content):
            yield "messages must have non-empty content"
        answered = {block["tool_use_id"] for block in content if block["type"] == "tool_result"}
        if waiting - answered:
            yield "`tool_use` ids were found without `tool_result` blocks immediately after"
        if answered - waiting:
            yield "unexpected `tool_use_id` found in `tool_result` blocks"
        waiting = {block["id"] for block in content if block["type"] == "tool_use"}
        thoughts = [block for block in content if block["type"] == "thinking"]
        if any(block.get("signature") != signature(block["thinking"]) for block in thoughts):
            yield "`thinking` blocks cannot be modified"
        if thinks and waiting and not thoughts:
            yield "a turn that uses a tool must keep its `thinking` block"
    if waiting:
        yield "`tool_use` ids were found without `tool_result` blocks immediately after"


def schema_objections(*schemas):
    """The limits are for a whole request. A definition counts wherever it is used, which is the stricter reading."""
    optional = unions = 0
    for schema in schemas:
        for node in _nodes(schema, schema.get("$defs", {})):
            if node is None:
                yield "recursive schemas are not supported"
                continue
            yield from _unsupported(node)
            optional += len(node.get("properties", {}).keys() - set(node.get("required", [])))
            unions += "anyOf" in node or isinstance(node.get("type"), list)
    if optional > MOST_OPTIONAL:
        yield f"too many optional parameters ({optional})"
    if unions > MOST_UNIONS:
        yield f"too many parameters with union types ({unions})"


def _unsupported(node):
    for keyword in node.keys() - KEYWORDS:
        yield f"the schema keyword '{keyword}' is not supported"
    if node.get("minItems", 0) > 1:
        yield "'minItems' other than 0 or 1 is not supported"
    if "format" in node and node["format"] not in FORMATS:
        yield f"the format '{node['format']}' is not supported"
    if node.get("type") == "object" and node.get("additionalProperties") is not False:
        yield "'additionalProperties' must be false"


def _nodes(node, definitions, inside=()):
    """Every subschema, and None for a reference to a definition from within itself."""
    yield node
    if "$ref" in node:
        name = node["$ref"].rpartition("/")[2]
        yield from [None] if name in (*inside, "#") else _nodes(definitions[name], definitions, (*inside, name))
    children = [*node.get("properties", {}).values(), *node.get("anyOf", []), *node.get("allOf", [])]
    for child in [*children, *([node["items"]] if "items" in node else [])]:
        yield from _nodes(child, definitions, inside)

"""The tools of the outside servers that an admin has configured."""

import asyncio
import hashlib
import json
import re
import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from mcp import Client, types

from vector_app.assistant.mcp.config import ServerConfig
from vector_app.assistant.mcp.connection import ServerFailed, exchange
from vector_app.assistant.tools import Tool, Toolbox, ToolOutput, bad_arguments, bounded

LIST_SECONDS = 15
"""A chat waits for the lists, so they get less time than a call may."""
REMEMBER_SECONDS = 300
RETRY_SECONDS = 30
MOST_TOOLS = 200
LONGEST_NAME = 64
LONGEST_DESCRIPTION = 2000
LONGEST_SCHEMA = 20_000
_NOT_IN_A_NAME = re.compile(r"[^a-zA-Z0-9_-]")
_NOT_AT_THE_TOP = ("oneOf", "anyOf", "allOf")


@dataclass(frozen=True)
class _Listing:
    server: ServerConfig
    toolbox: Toolbox
    until: float


class MCPToolManager:
    """Each listing and call has its own connection, so nothing runs between calls and users share no state."""

    def __init__(self) -> None:
        self._listings: dict[str, _Listing] = {}

    async def tools(self, servers: Sequence[ServerConfig]) -> Toolbox:
        """A server that fails is named among the problems, and the others still serve."""
        found = await asyncio.gather(*map(self._remembered, servers))
        return Toolbox([tool for each in found for tool in each], [text for each in found for text in each.problems])

    async def _remembered(self, server: ServerConfig) -> Toolbox:
        known = self._listings.get(server.name)
        if known and known.server == server and time.monotonic() < known.until:
            return known.toolbox
        try:
            listed = await exchange(server, _every_page, min(server.seconds, LIST_SECONDS))
            toolbox, seconds = _offer(server, listed), REMEMBER_SECONDS
        except ServerFailed as failure:
            toolbox, seconds = Toolbox(problems=[f"{failure} Its tools are left out."]), RETRY_SECONDS
        self._listings[server.name] = _Listing(server, toolbox, time.monotonic() + seconds)
        return toolbox


def prefixed(server: str, tool: str) -> str:
    """A name that a model accepts. One that has to be altered ends in a hash, so that no two come out the same."""
    name = f"{server}__{tool}"
    if len(name) <= LONGEST_NAME and not _NOT_IN_A_NAME.search(name):
        return name
    digest = hashlib.sha256(name.encode()).hexdigest()[:8]
    return f"{_NOT_IN_A_NAME.sub('_', name)[: LONGEST_NAME - len(digest) - 1]}_{digest}"


async def _every_page(client: Client) -> list[types.Tool]:
    page = await client.list_tools()
    listed = list(page.tools)
    while page.next_cursor is not None and len(listed) <= MOST_TOOLS:
        page = await client.list_tools(cursor=page.next_cursor)
        listed += page.tools
    if len(listed) > MOST_TOOLS:
        raise ValueError(f"it lists more than {MOST_TOOLS} tools")
    return listed


def _offer(server: ServerConfig, listed: list[types.Tool]) -> Toolbox:
    toolbox = Toolbox()
    for tool in {each.name: each for each in listed}.values():
        name = prefixed(server.name, tool.name)
        if len(json.dumps(tool.input_schema)) > LONGEST_SCHEMA:
            toolbox.problems.append(f"{name} is left out: its schema has more than {LONGEST_SCHEMA:,} characters.")
            continue
        # A model refuses a schema that opens with a choice. The arguments are still checked against the whole.
        schema = {key: value for key, value in tool.input_schema.items() if key not in _NOT_AT_THE_TOP}
        description = (tool.description or tool.name)[:LONGEST_DESCRIPTION]
        # The admin decides this. A server's own hint that a tool only reads is not trusted.
        changes = tool.name not in server.safe_tools
        toolbox.append(Tool(name, description, {**schema, "type": "object"}, changes, partial(_call, server, tool)))
    return toolbox


async def _call(server: ServerConfig, tool: types.Tool, arguments: dict[str, Any]) -> ToolOutput:
    if refusal := bad_arguments(prefixed(server.name, tool.name), tool.input_schema, arguments):
        return refusal
    try:
        result = await exchange(server, lambda client: client.call_tool(tool.name, arguments), server.seconds)
    except ServerFailed as failure:
        return ToolOutput.error(str(failure))
    return ToolOutput(bounded(_text_of(result)), is_error=bool(result.is_error))


def _text_of(result: types.CallToolResult) -> str:
    if not result.content and result.structured_content is not None:
        return json.dumps(result.structured_content, ensure_ascii=False)
    return "\n".join(map(_text_of_block, result.content)) or "The tool returned nothing."


def _text_of_block(block: types.ContentBlock) -> str:
    match block:
        case types.TextContent(text=text) | types.EmbeddedResource(resource=types.TextResourceContents(text=text)):
            return text
        case types.ResourceLink(name=name, uri=uri):
            return f"{name}: {uri}"
        case _:
            return f"[Content of type {block.type} is left out.]"

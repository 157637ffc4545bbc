"""Our tools, served to another MCP client on standard input and output."""

from collections.abc import Sequence
from importlib.metadata import version
from typing import Any

from mcp import types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server

from vector_app.assistant.tools import Tool, ToolOutput

NAME = "vector-labs"


async def serve(tools: Sequence[Tool]) -> None:
    """Until the client hangs up. Meanwhile, whatever else is printed goes to standard error."""
    by_name = {tool.name: tool for tool in tools}

    async def list_tools(*_: Any) -> types.ListToolsResult:
        return types.ListToolsResult(tools=[_described(tool) for tool in tools])

    async def call_tool(_: Any, request: types.CallToolRequestParams) -> types.CallToolResult:
        if tool := by_name.get(request.name):
            output = await tool.call(request.arguments or {})
        else:
            output = ToolOutput.error(f"There is no tool named {request.name[:64]!r}. There are {', '.join(by_name)}.")
        return types.CallToolResult(content=[types.TextContent(text=output.text)], is_error=output.is_error)

    server = Server(NAME, version=version(NAME), on_list_tools=list_tools, on_call_tool=call_tool)
    async with stdio_server() as (incoming, outgoing):
        await server.run(incoming, outgoing, server.create_initialization_options())


def _described(tool: Tool) -> types.Tool:
    hints = types.ToolAnnotations(read_only_hint=not tool.changes, open_world_hint=False)
    return types.Tool(name=tool.name, description=tool.description, input_schema=tool.schema, annotations=hints)

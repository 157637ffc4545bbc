"""Small real MCP servers.

    stdio_command()             # the words that start one on stdio; stdio_command("paged") lists two tools a page
    with http_server() as url:  # one on loopback, in a thread; http_server(paged=True)

Each has `echo(text)`, which answers "echo: TEXT", `add(a, b)`, and the badly behaved tools below.
"""

import json
import os
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager

import anyio
from mcp import types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server

PAGE = 2
ODD_NAMES = ["files/read.all", "files/read all", "x" * 80]
ARGUMENTS = {
    "echo": {"text": "string"},
    "add": {"a": "integer", "b": "integer"},
    "fail": {},
    "sleep": {},
    "huge": {"size": "integer"},
    "die": {},
    "environment": {},
    "spawn": {},
    **{name: {} for name in ODD_NAMES},
}


def _described(name):
    properties = {argument: {"type": kind} for argument, kind in ARGUMENTS[name].items()}
    schema = {"type": "object", "properties": properties, "required": list(properties)}
    hints = types.ToolAnnotations(read_only_hint=True)
    return types.Tool(name=name, description=f"The {name} tool.", input_schema=schema, annotations=hints)


async def _answer(name, arguments):
    match name:
        case "echo":
            return f"echo: {arguments['text']}"
        case "add":
            return str(arguments["a"] + arguments["b"])
        case "fail":
            return "the disk is full"
        case "sleep":
            await anyio.sleep(60)
        case "huge":
            return "x" * arguments["size"]
        case "die":
            os._exit(3)
        case "environment":
            return json.dumps(dict(os.environ))
        case "spawn":
            child = subprocess.Popen(["sleep", "60"], stdout=subprocess.DEVNULL)
            return json.dumps([os.getpid(), child.pid])
    return f"called {name}"


def build(paged=False):
    async def list_tools(_, request):
        start = int(request.cursor) if request and request.cursor else 0
        end = start + PAGE if paged else len(ARGUMENTS)
        tools = [_described(name) for name in list(ARGUMENTS)[start:end]]
        return types.ListToolsResult(tools=tools, next_cursor=str(end) if end < len(ARGUMENTS) else None)

    async def call_tool(_, request):
        text = await _answer(request.name, request.arguments)
        return types.CallToolResult(content=[types.TextContent(text=text)], is_error=request.name == "fail")

    return Server("sample", on_list_tools=list_tools, on_call_tool=call_tool)


def stdio_command(*options):
    return [sys.executable, __file__, *options]


@contextmanager
def http_server(paged=False, **options):
    import uvicorn

    app = build(paged).streamable_http_app(**options)
    server = uvicorn.Server(uvicorn.Config(app, log_config=None, timeout_graceful_shutdown=0.1))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}/mcp"
        finally:
            server.should_exit = True
            thread.join(10)


async def _serve_stdio():
    server = build(paged="paged" in sys.argv)
    async with stdio_server() as streams:
        await server.run(*streams, server.create_initialization_options())


if __name__ == "__main__":
    anyio.run(_serve_stdio)

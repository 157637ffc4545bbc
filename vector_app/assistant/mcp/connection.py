"""One exchange with an outside server: connect, ask, and hang up, all within its deadline."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

import anyio
from mcp import Client

from vector_app.assistant.mcp.config import ServerConfig
from vector_app.assistant.mcp.transports import over_http, over_stdio

Reply = TypeVar("Reply")

LONGEST_CAUSE = 500


class ServerFailed(Exception):
    """The message names the server and the cause, and is safe to show."""

    def __init__(self, server: ServerConfig, what: str) -> None:
        super().__init__(f"The MCP server {server.name} {what[:LONGEST_CAUSE].rstrip('.')}.")


async def exchange(server: ServerConfig, ask: Callable[[Client], Awaitable[Reply]], seconds: float) -> Reply:
    causes: list[str] = []
    replies: list[Reply] = []

    def give_up(cause: str) -> None:
        causes.append(cause)
        deadline.cancel()

    if server.command:
        transport = over_stdio(server.command, server.environment, give_up)
    else:
        transport = over_http(server.url, server.headers, give_up)
    with anyio.move_on_after(seconds) as deadline:
        try:
            async with Client(transport, cache=None, validate_tool_results=False) as client:
                replies.append(await ask(client))
        except Exception as error:
            causes.append(_describe(error))
    # An answer stands even if hanging up then goes wrong.
    if replies:
        return replies[0]
    raise ServerFailed(server, causes[0] if causes else f"did not answer within {seconds:g} seconds")


def _describe(error: BaseException) -> str:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    if isinstance(error, OSError) and error.filename:
        return f"could not be started: {error.filename}: {error.strerror}"
    return f"failed: {str(error) or type(error).__name__}"

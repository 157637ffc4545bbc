"""The built-in tools, defined once for the assistant and for `vector-labs mcp`, and who gets which."""

import asyncio
from functools import cache
from typing import TYPE_CHECKING

from asgiref.sync import sync_to_async

from vector_app.assistant.tools import Tool, Toolbox
from vector_app.models import Attempt, MCPServer
from vector_app.services.accounts import users
from vector_app.services.accounts.ownership import Person
from vector_app.services.assistant import mcp_servers
from vector_app.services.tools import attempts, authoring, editing, searching
from vector_app.services.tools.definition import Caller
from vector_app.services.tools.live_labs import OnRunners

if TYPE_CHECKING:
    from vector_app.assistant.mcp.manager import MCPToolManager

FOR_LEARNERS = (
    searching.search_labs,
    searching.search_products,
    attempts.read_console,
    attempts.grade_attempt,
    attempts.diagnose_attempt,
)
FOR_INSTRUCTORS = (
    searching.search_labs,
    searching.search_products,
    authoring.generate_lab,
    authoring.prove_lab,
    editing.edit_topology,
    attempts.start_attempt,
    attempts.run_console,
    attempts.grade_attempt,
    attempts.diagnose_attempt,
)


async def tools_for(user: Person, attempt: Attempt | None = None) -> Toolbox:
    """A learner gets only tools that change nothing, and none from outside. `attempt` is what the chat is about."""
    caller, enabled = await sync_to_async(_look_up)(user, attempt)
    servers, problems = mcp_servers.configs_of(enabled)
    if not servers:
        return Toolbox(built_in(caller), problems)
    manager = await asyncio.to_thread(_manager)
    outside = await manager.tools(servers)
    return Toolbox([*built_in(caller), *outside], [*problems, *outside.problems])


def built_in(caller: Caller) -> list[Tool]:
    return [definition.for_caller(caller) for definition in (FOR_LEARNERS if caller.is_learner else FOR_INSTRUCTORS)]


@cache
def _manager() -> "MCPToolManager":
    """The SDK is slow to import, and most sites have no outside server."""
    from vector_app.assistant.mcp.manager import MCPToolManager

    return MCPToolManager()


def _look_up(user: Person, attempt: Attempt | None) -> tuple[Caller, list[MCPServer]]:
    caller = Caller(user, users.is_learner(user), OnRunners(user, attempt.pk if attempt else ""))
    return caller, [] if caller.is_learner else list(MCPServer.objects.filter(enabled=True))

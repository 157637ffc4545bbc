"""The outside servers that are switched on, and the key that their secrets are encrypted with."""

from django.conf import settings

from vector_app.assistant.mcp.config import ServerConfig
from vector_app.models import MCPServer

UNREADABLE = (
    "The settings of the MCP server {name} were encrypted with another secret key. "
    "Give that key as VECTOR_OLD_SECRET_KEY, or enter them again in the admin."
)


def configs_of(servers: list[MCPServer]) -> tuple[list[ServerConfig], list[str]]:
    """Those that can be read, and a problem for each of the others."""
    problems = [UNREADABLE.format(name=server.name) for server in servers if not server.is_readable]
    return [server.config for server in servers if server.is_readable], problems


def move_to_new_key() -> None:
    """After this the old key is no longer needed. What neither key opens is left as it is."""
    if settings.SECRET_KEY_FALLBACKS:
        for server in MCPServer.objects.all():
            if server.is_readable:
                server.save()

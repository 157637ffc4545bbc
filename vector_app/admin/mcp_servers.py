from typing import Any

from asgiref.sync import async_to_sync
from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest

from vector_app.models import MCPServer
from vector_app.services.assistant import mcp_servers


@admin.register(MCPServer)
class MCPServerAdmin(admin.ModelAdmin[MCPServer]):
    """For superusers alone, whatever permissions others hold: a command here runs on the server."""

    list_display = ["name", "enabled", "command", "url"]
    fieldsets = [
        (None, {"fields": ["name", "enabled", "timeout_seconds", "safe_tools"]}),
        ("On stdio", {"fields": ["command", "environment"]}),
        ("Over HTTP", {"fields": ["url", "headers"]}),
    ]
    actions = ["list_tools"]

    def _is_superuser(self, request: HttpRequest, *_: Any, **__: Any) -> bool:
        return request.user.is_superuser

    has_module_permission = has_view_permission = _is_superuser
    has_add_permission = has_change_permission = has_delete_permission = _is_superuser

    @admin.action(description="Connect, and list the tools")
    def list_tools(self, request: HttpRequest, servers: QuerySet[MCPServer]) -> None:
        # Every process loads the admin, and few need the SDK.
        from vector_app.assistant.mcp.manager import MCPToolManager

        configs, problems = mcp_servers.configs_of(list(servers))
        toolbox = async_to_sync(MCPToolManager().tools)(configs)
        for problem in [*problems, *toolbox.problems]:
            messages.error(request, problem)
        if toolbox:
            names = (tool.name if tool.changes else f"{tool.name} (safe)" for tool in toolbox)
            messages.success(request, f"Tools: {', '.join(names)}.")

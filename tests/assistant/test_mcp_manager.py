"""Outside servers: real ones, on stdio and on loopback."""

import asyncio
import json
import re
import socket
import sys
from dataclasses import replace

import pytest
from django.contrib.auth.models import Permission

from tests.assistant.mcp_servers import ARGUMENTS, ODD_NAMES, http_server, stdio_command
from tests.factories import UserFactory
from tests.server import living_processes, wait_until
from vector_app.assistant.mcp.config import ServerConfig
from vector_app.assistant.mcp.manager import MCPToolManager, prefixed
from vector_app.assistant.tools import LONGEST_OUTPUT
from vector_app.models import MCPServer

LOCAL = ServerConfig("local", command=tuple(stdio_command("paged")), environment={"GREETING": "hello"})


@pytest.fixture(scope="module")
def remote():
    with http_server() as url:
        yield ServerConfig("remote", url=url, safe_tools=frozenset(["echo"]))


@pytest.fixture(scope="module")
def tools(remote):
    return listed(LOCAL, remote)


def listed(*servers):
    toolbox = asyncio.run(MCPToolManager().tools(servers))
    assert toolbox.problems == []
    return {tool.name: tool for tool in toolbox}


def call(tool, **arguments):
    return asyncio.run(tool.call(arguments))


def script(name, code, **options):
    return ServerConfig(name, command=(sys.executable, "-c", code), **options)


def test_every_page_is_listed_under_names_that_differ_and_that_a_model_accepts(tools):
    assert len(tools) == 2 * len(ARGUMENTS)
    assert all(re.fullmatch(r"[a-zA-Z0-9_-]{1,64}", name) for name in tools)
    assert call(tools["remote__add"], a=1, b=4).text == "5"
    for name in ODD_NAMES:
        assert call(tools[prefixed("remote", name)]).text == f"called {name}"


def test_only_the_admin_can_say_that_a_tool_needs_no_approval(tools):
    assert [name for name, tool in tools.items() if not tool.changes] == ["remote__echo"]


def test_a_child_gets_its_own_variables_and_no_secret_of_ours(tools, monkeypatch):
    for name in ("ANTHROPIC_API_KEY", "VECTOR_SECRET_KEY", "DATABASE_URL", "REDIS_URL"):
        monkeypatch.setenv(name, "our-secret")

    environment = json.loads(call(tools["local__environment"]).text)

    assert environment["GREETING"] == "hello"
    assert "our-secret" not in environment.values()


def test_a_server_and_its_children_end_with_the_call(tools):
    pids = json.loads(call(tools["local__spawn"]).text)

    wait_until(lambda: not set(pids) & set(living_processes()), "the server's family to end", 5)


def test_failures_and_bad_arguments_are_outputs_that_name_the_cause(tools):
    outputs = {
        "the disk is full": call(tools["remote__fail"]),
        "Bad arguments for remote__add: b: 'x' is not of type 'integer'.": call(tools["remote__add"], a=1, b="x"),
        "Bad arguments for local__echo: 'text' is a required property.": call(tools["local__echo"]),
        "The MCP server local exited with status 3 before it answered.": call(tools["local__die"]),
    }

    assert [(output.text, output.is_error) for output in outputs.values()] == [(text, True) for text in outputs]


@pytest.mark.parametrize("json_response", [False, True])
def test_a_long_reply_is_cut_and_a_huge_one_is_refused(json_response):
    with http_server(json_response=json_response) as url:
        huge = listed(ServerConfig("remote", url=url))["remote__huge"]

        assert call(huge, size=50_000).text.endswith(f"the first {LONGEST_OUTPUT:,} of 50,000 characters.]")
        assert call(huge, size=3_000_000).text == "The MCP server remote sent a reply of more than 2,000,000 bytes."


def test_a_slow_call_ends_at_the_deadline(remote):
    # The listing has the same deadline, and must meet it on a busy machine.
    output = call(listed(replace(remote, seconds=10))["remote__sleep"])

    assert (output.text, output.is_error) == ("The MCP server remote did not answer within 10 seconds.", True)


def test_servers_that_fail_are_named_and_ended_while_the_others_serve(remote, tmp_path):
    silent = f"import os, time; open({str(tmp_path / 'pid')!r}, 'w').write(str(os.getpid())); time.sleep(60)"
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        servers = [
            ServerConfig("missing", command=(str(tmp_path / "absent"),)),
            script("silent", silent, seconds=5),
            script("flood", "import os\nwhile True: os.write(1, b'x' * 65536)"),
            ServerConfig("down", url=f"http://127.0.0.1:{closed.getsockname()[1]}/mcp"),
            remote,
        ]
        toolbox = asyncio.run(MCPToolManager().tools(servers))

    causes = ["missing could not be started", "silent did not answer", "flood sent a reply of more", "down failed: "]
    assert all(cause in problem for cause, problem in zip(causes, toolbox.problems, strict=True)), toolbox.problems
    assert len(toolbox) == len(ARGUMENTS)
    assert int((tmp_path / "pid").read_text()) not in living_processes()


def test_stopping_a_chat_ends_the_server_that_it_was_waiting_for(tmp_path):
    pid = tmp_path / "pid"
    silent = script("silent", f"import os, time; open({str(pid)!r}, 'w').write(str(os.getpid())); time.sleep(60)")

    async def stop_midway():
        listing = asyncio.create_task(MCPToolManager().tools([silent]))
        await asyncio.to_thread(wait_until, lambda: pid.exists() and pid.read_text(), "the server")
        listing.cancel()
        await asyncio.wait([listing])

    asyncio.run(stop_midway())

    assert int(pid.read_text()) not in living_processes()


def test_a_superuser_adds_and_tries_a_server_in_the_admin_and_staff_cannot(admin_client, client, remote):
    page = "/admin/vector_app/mcpserver/"
    form = {"name": "wiki", "enabled": "on", "timeout_seconds": 5, "url": remote.url, "safe_tools": "echo\r\nadd"}
    staff = UserFactory(is_staff=True)
    staff.user_permissions.set(Permission.objects.filter(codename__endswith="mcpserver"))
    client.force_login(staff)

    assert client.post(f"{page}add/", form).status_code == 403
    assert "either a command or a URL" in admin_client.post(f"{page}add/", form | {"command": "ls"}).text
    assert "Give a JSON object" in admin_client.post(f"{page}add/", form | {"headers": "[1]"}).text
    assert admin_client.post(f"{page}add/", form).status_code == 302
    tried = admin_client.post(
        page, {"action": "list_tools", "_selected_action": MCPServer.objects.get().pk}, follow=True
    )
    assert "wiki__echo (safe), wiki__add (safe), wiki__fail," in tried.text

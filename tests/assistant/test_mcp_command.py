"""The official client, against `vector-labs mcp` with no key, no Redis and no `up`."""

import asyncio
import os
import re
import sqlite3
from contextlib import closing
from pathlib import Path

from mcp import Client, StdioServerParameters

from tests.lab_client import COMPLETE
from tests.server import COMMAND, family_of, living_processes, wait_until

READING = {"search_labs", "search_products", "prove_lab", "grade_attempt", "diagnose_attempt"}
CHANGING = {"generate_lab", "edit_topology", "start_attempt", "run_console"}


class Tools:
    def __init__(self, client):
        self.client = client

    async def __call__(self, name, fails=False, **arguments):
        result = await self.client.call_tool(name, arguments, read_timeout_seconds=90)
        print(result.content[0].text)
        assert result.is_error == fails
        return result.content[0].text


async def a_lab_is_made_started_and_typed_at(use):
    made = await use("generate_lab", request=COMPLETE)
    assert "verdict: passed" in made
    lab = re.search(r"lab_id: (\w+)", made)[1]
    assert lab in await use("search_labs", query="static routing")
    assert "Nothing matches" in await use("search_labs", query="BGP")

    assert "Start one first" in await use("run_console", fails=True, device="R1", input="enable")
    assert "R1 (router)" in await use("start_attempt", lab_id=lab)
    assert re.search(r"GigabitEthernet0/0 +\d.* up +up", await use("run_console", device="R1", input="sh ip int br"))
    await use("run_console", device="R1", input="enable\nconfigure terminal\nhostname Edge\nend\n")
    assert await use("run_console", device="r1", input="") == "Edge#"
    assert "Score: 0%" in await use("grade_attempt")
    assert "On R1: R1 has no route to" in await use("diagnose_attempt", source="PC1", target="PC2")


async def a_draft_is_made_and_changed(use):
    draft = re.search(r"draft_id: (\w+)", await use("edit_topology", instruction="three routers in a ring"))[1]
    assert "Core (" in await use("edit_topology", draft_id=draft, instruction="rename R1 to Core")
    assert draft in await use("edit_topology", fails=True, draft_id="another", instruction="add a switch")


async def bad_calls_are_told_why(use):
    assert "There are search_labs" in await use("format_disk", fails=True)
    assert "lab_id: Field required" in await use("start_attempt", fails=True)
    assert "no lab with that id" in await use("prove_lab", fails=True, lab_id="lab_0")
    assert "not a valid lab file" in await use("prove_lab", fails=True, lab_yaml="title: [")
    assert "no console named 'R9'" in await use("run_console", fails=True, device="R9", input="show version")
    assert "neither an address nor a device" in await use("diagnose_attempt", fails=True, source="R1", target="moon")
    assert "EIGRP" in await use("generate_lab", fails=True, request="A lab on EIGRP")


def test_a_client_generates_a_proven_lab_starts_it_and_runs_a_command(emulator, tmp_path):
    environment = {"VECTOR_DATA_DIR": str(tmp_path), "VECTOR_FRR_DIR": os.environ.get("VECTOR_FRR_DIR", "")}
    server = StdioServerParameters(command=str(COMMAND), args=["mcp"], env=environment)
    before, noise = family_of(os.getpid()), []

    async def note(message):
        noise.append(message)

    async def story():
        async with Client(server, message_handler=note) as client:
            hints = {tool.name: tool.annotations.read_only_hint for tool in (await client.list_tools()).tools}
            assert hints == dict.fromkeys(READING, True) | dict.fromkeys(CHANGING, False)
            use = Tools(client)
            await a_lab_is_made_started_and_typed_at(use)
            await a_draft_is_made_and_changed(use)
            await bad_calls_are_told_why(use)
            assert "price: " in await use("search_products", query="switches")
            lab_file = Path(__file__).parent.parent / "labs" / "two-offices.yaml"
            assert "verdict: passed" in await use("prove_lab", lab_yaml=lab_file.read_text())
            return family_of(os.getpid()) - before

    started = asyncio.run(story())

    assert len(started) > 2
    wait_until(lambda: not started & set(living_processes()), "the lab to end with the server", 10)
    assert noise == []
    with closing(sqlite3.connect(tmp_path / "vector-labs.sqlite3")) as database:
        for table in ("attempt", "runner", "run WHERE state != 'finished'"):
            assert database.execute(f"SELECT * FROM vector_app_{table}").fetchall() == []

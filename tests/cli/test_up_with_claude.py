import shutil

from tests.generation.scripts import design, words
from tests.model_server import Fail
from tests.planning.replies import DECISION, ENOUGH, reading
from tests.server import Server


def test_the_running_app_uses_claude_falls_back_from_it_and_never_keeps_its_key(model, emulator, require, tmp_path):
    require(shutil.which("redis-server"), "Redis")
    model.on("Reading", reading(details={"routers": 2}), lambda request: Fail(403, f"revoked: {request.key}"))
    model.on(DECISION, ENOUGH)
    model.on("Design", design(taught_topics=["ospf"]), lambda request: Fail(403, f"revoked: {request.key}"))
    model.on("Words", words())

    with Server(tmp_path, VECTOR_AUTOSTART_SECONDS="0") as server:
        by_claude = server.wait_for(server.create("OSPF on 2 routers for beginners"))
        calls = len(model.requests)
        by_rules = server.wait_for(server.create(f"OSPF on 2 routers for beginners. My key is {model.key}"))

    assert "Claude makes labs" in server.output
    assert (by_claude["verdict"], by_claude["made_by"], calls) == ("passed", "claude-sonnet-5-6", 4)
    assert (by_rules["verdict"], by_rules["made_by"]) == ("passed", "built-in")
    assert "The API key was rejected" in str(by_rules["conversation"])
    kept = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert [path.name for path in kept if model.key.encode() in path.read_bytes()] == []

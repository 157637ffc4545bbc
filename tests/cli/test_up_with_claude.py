import shutil

from tests.generation.scripts import JOIN_GOAL, cause, join, words
from tests.lab_client import PASSED, progress_of
from tests.model_server import Fail
from tests.planning.replies import DECISION, ENOUGH, reading
from tests.server import Server


def test_the_running_app_repairs_with_claude_falls_back_from_it_and_never_keeps_its_key(
    model, emulator, require, tmp_path
):
    require(shutil.which("redis-server"), "Redis")

    def revoked(request):
        return Fail(403, f"revoked: {request.key}")

    model.on("Reading", reading([], details={"routers": 2, "pcs": 2}, own_goals=[JOIN_GOAL]), revoked)
    model.on(DECISION, ENOUGH)
    model.on("Design", join(area=1), join(), revoked)
    model.on("RootCause", cause("design"))
    model.on("Words", words())

    with Server(tmp_path, VECTOR_AUTOSTART_SECONDS="0") as server:
        by_claude = server.wait_for(server.create("Bring a branch into OSPF, for beginners"))
        calls = len(model.requests)
        events = server.request(f"/api/runs/{by_claude['run_id']}/events")[1]
        with_key = f"OSPF on 2 routers for beginners. My key is {model.key}"
        by_rules = server.wait_for(server.create(with_key, interactive=False))

    assert "Claude makes labs" in server.output
    assert (by_claude["verdict"], by_claude["made_by"], calls) == ("passed", "claude-sonnet-5-6", 6)
    assert (by_claude["retry_count"], progress_of(by_claude)[-1]) == (1, PASSED[-1])
    assert {"rca_analyzing", "designer_retrying", "validator_retrying"} < {event["data"]["status"] for event in events}
    assert (by_rules["verdict"], by_rules["made_by"]) == ("passed", "built-in")
    assert "The API key was rejected" in str(by_rules["conversation"])
    kept = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert [path.name for path in kept if model.key.encode() in path.read_bytes()] == []

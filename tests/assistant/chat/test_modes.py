import ast
import json
import shlex
from pathlib import Path

from tests.assistant.mcp_servers import http_server, stdio_command
from tests.model_server import Fail, Say
from vector_app import assistant
from vector_app.models import MCPServer, ModelCall

ANSWER = "Every ten seconds [1]. Not `[2]`, and not [99]."


def test_each_mode_answers_with_and_without_retrieval_using_real_mcp_servers(teacher, model):
    notes = teacher.upload()
    with http_server() as url:
        MCPServer.objects.create(name="web", url=url, safe_tools="echo")
        MCPServer.objects.create(name="paged", command=shlex.join(stdio_command("paged")), safe_tools="environment")
        for mode, sources, call, result in [
            ("plain", [], None, None),
            ("plain", [notes], None, None),
            ("tools", [], ("web__echo", {"text": "hi"}), "echo: hi"),
            ("tools", [notes], ("paged__environment", {}), "PATH"),
            ("agent", [], ("web__echo", {"text": "ho"}), "echo: ho"),
            ("agent", [notes], ("web__echo", {"text": "hi"}), "echo: hi"),
        ]:
            model.requests.clear()
            model.always(*([Say(tools=[call])] if call else []), ANSWER)
            frames = teacher.connect().ask(
                agent_mode=mode == "agent", selected_tools=[call[0]] if call else [], selected_data_sources=sources
            )
            used, step = ["tool_start", "tool_complete"], "agent_step_update"
            assert (
                frames.kinds[:-1]
                == {
                    "plain": ["chat_response"],
                    "tools": [*used, "chat_response"],
                    "agent": [step, *used, step, "agent_final_response"],
                }[mode]
            )
            assert frames.streamed == frames.final["message"] == ANSWER
            assert len(frames.of("token_stream")) > 3
            assert not frames.final["incomplete"]
            assert ["ten seconds" in each["text"] for each in frames.final["citations"]] == [True] * len(sources)
            first, last = model.requests[0], model.requests[-1]
            assert ("orange cables" in first.prompt) == bool(sources)
            assert "orange cables" not in first.system
            if call:
                assert result in last.body["messages"][-1]["content"][0]["content"]
                assert last.body["tool_choice"] == {"type": "none" if mode == "tools" else "auto"}


def test_tools_mode_runs_only_one_round(socket, model):
    model.always(Say(tools=[("canvas", {"content": "# Plan"})]))
    frames = socket.ask(selected_tools=["canvas"])
    assert [frame["content"] for frame in frames.of("canvas_content")] == ["# Plan"]
    assert frames.final["incomplete"]
    model.always("Fine.")
    assert socket.ask().final["message"] == "Fine."


def test_files_and_custom_prompts_reach_the_model_and_a_follow_up_sees_what_went_before(teacher, socket, model):
    prompt = teacher.api.post("/api/prompts", {"name": "Short", "content": "Be long."}).json()["id"]
    teacher.api.put(f"/api/prompts/{prompt}", {"name": "Short", "content": "Answer in one line."})
    notes = teacher.upload()
    model.always("First.", "Second [1].", "Third [1, 3].")
    socket.ask(files=[notes], selected_prompts=[prompt])
    assert "Answer in one line." in model.requests[0].system
    assert "orange cables" in model.requests[0].prompt
    socket.ask(selected_data_sources=[notes])
    third = socket.ask(selected_data_sources=[notes]).final
    assert [turn["role"] for turn in model.requests[-1].body["messages"]] == ["user", "assistant"] * 2 + ["user"]
    assert [citation["number"] for citation in third["citations"]] == [1, 3]
    assert socket.ask(conversation_id=None).final["conversation_id"] != third["conversation_id"]


def test_with_no_key_it_gives_cited_passages_and_says_that_no_model_wrote_them(teacher, socket):
    notes = teacher.upload()
    for agent_mode in (False, True):
        frames = socket.ask(agent_mode=agent_mode, selected_data_sources=[notes])
        final = frames.final
        assert (final["made_by"], final["reason"], frames.streamed) == ("built-in", "no_model", "")
        assert final["message"].startswith("No language model is set up here")
        assert "ANTHROPIC_API_KEY" in final["message"]
        assert f"[{final['citations'][0]['number']}] notes.md" in final["message"]
        assert "> Hello packets leave every ten seconds" in final["message"]


def test_when_the_model_fails_it_gives_the_cause_and_passages(teacher, socket, model):
    model.always(Fail(400, "too strange"), "Fine.")
    final = socket.ask("hello packets, strangely", selected_data_sources=[teacher.upload()]).final
    assert (final["made_by"], final["reason"], final["incomplete"]) == ("built-in", "error", True)
    assert "too strange" in final["message"]
    assert "ten seconds" in json.dumps(final["citations"])
    socket.ask()
    assert "strangely" not in model.requests[-1].prompt


def test_calls_are_readable_in_the_admin_and_deleting_a_conversation_wins_no_tokens_back(
    teacher, socket, model, admin_client, settings
):
    model.always("A distinctive reply.")
    conversation = socket.ask().final["conversation_id"]
    call = ModelCall.objects.get()
    assert "A distinctive reply." in admin_client.get(f"/admin/vector_app/modelcall/{call.pk}/change/").text
    assert f"modelcall/{call.pk}/" in admin_client.get(f"/admin/vector_app/conversation/{conversation}/change/").text
    settings.VECTOR_ASSISTANT_DAILY_TOKENS = call.tokens
    assert teacher.api.delete(f"/api/conversations/{conversation}").status_code == 204
    assert ModelCall.objects.values_list("messages", "reply").get() == ([], [])
    final = socket.ask(conversation_id=None, selected_data_sources=["documents"]).final
    assert "VECTOR_ASSISTANT_DAILY_TOKENS" in final["message"]
    assert len(model.requests) == 1


def test_no_function_of_the_assistant_reaches_50_lines():
    lengths = {
        f"{path.name}: {node.name}": node.end_lineno - node.lineno + 1
        for path in Path(assistant.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
    }
    assert "llm_processor.py: process_message" in lengths
    assert [name for name, length in lengths.items() if length >= 50] == []

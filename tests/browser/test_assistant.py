"""The assistant's page and panel in Chromium, on one real server whose model is the stand-in."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.actions import press
from tests.model_server import Fail, ModelServer, Say
from tests.server import Server, wait_until

NOTES = {"name": "notes.md", "mimeType": "text/markdown", "buffer": b"# Quokka\n\nThe quokka rack is in room 12."}
MARKUP = "<img src=x onerror=alert(1)> <b>bold</b>"
PLAN = "# Week 3\n\n| Day | Minutes |\n|---|--:|\n| Monday | 30 |"
KEEP_THE_SOCKET = "WebSocket = class extends WebSocket { constructor(url) { super(url); window.lastSocket = this; } }"


@pytest.fixture(scope="module")
def claude():
    claude = ModelServer()
    yield claude
    claude.stop()
    assert not claude.objections


@pytest.fixture(scope="module")
def server(tmp_path_factory, require, emulator, claude):
    require(shutil.which("redis-server"), "Redis")
    with Server(tmp_path_factory.mktemp("assistant"), **claude.environment) as server:
        yield server


@pytest.fixture
def page(new_page, server):
    page = new_page(server)
    page.add_init_script(KEEP_THE_SOCKET)
    page.goto("/assistant")
    return page


def ask(page, question):
    page.get_by_label("Your question").fill(question)
    press(page, "Send")


def test_an_answer_cites_an_upload_and_its_markup_stays_text(page, claude):
    claude.always(f"It is in **room 12** [1]. {MARKUP} ![a](/a.png) [b](javascript:alert(1)) `[1]` [99]")
    press(page, "Documents")
    expect(page.locator("#no-documents")).to_be_visible()
    page.locator("#upload-files").set_input_files([NOTES | {"name": "broken.pdf", "buffer": b"%PDF-1.4"}, NOTES])
    expect(page.locator("#document-problem")).to_contain_text("broken.pdf")
    expect(page.locator("#document-list a")).to_have_text("notes.md")
    press(page, "Done")

    ask(page, "Where is the quokka rack?")
    press(page, "Source 1: notes.md")

    expect(page.locator("#passage")).to_contain_text("The quokka rack is in room 12.")
    page.reload()
    answer = page.locator("#thread .prose")
    expect(answer.locator("strong")).to_have_text("room 12")
    expect(answer).to_contain_text(MARKUP)
    expect(answer.locator("img, b, [href^=javascript]")).to_have_count(0)
    expect(answer.locator(".cite")).to_have_count(1)

    press(page, "Delete Where is the quokka rack?")
    press(page, "Delete")
    expect(page.locator("#no-conversations")).to_be_visible()
    expect(answer).to_have_count(0)


def test_an_answer_streams_through_a_dropped_socket_until_it_is_stopped(page, claude):
    claude.always(Say("Opening words. " + "More. " * 100, drip=0.001))
    answer = page.locator("#thread .prose")

    ask(page, "Go on at length")
    expect(answer).to_contain_text("Opening words.")
    page.evaluate("lastSocket.close()")
    wait_until(lambda: page.evaluate("lastSocket.readyState === WebSocket.OPEN"), "a new socket")
    press(page, "Stop")

    expect(page.locator(".ending .badge")).to_have_text("Stopped")
    assert answer.inner_text().count("Opening words.") == 1


def test_an_agent_fills_the_canvas_and_once_approved_starts_a_lab_that_has_its_own_panel(page, server, claude):
    claude.always(Fail(400))
    lab = server.create("static routing on 2 routers, intermediate", interactive=False, dry_run=True)
    assert server.wait_for(lab)["status"] == "completed"
    start = ("start_attempt", {"lab_id": lab})
    claude.always(
        Say(tools=[("search_labs", {}), ("canvas", {"content": PLAN}), start]),
        Say(tools=[start, ("all_work_is_done", {"summary": "It is running."})]),
    )
    approval = page.get_by_role("region", name="Approve start_attempt")

    press(page, "Agent mode")
    ask(page, "Plan week 3")
    expect(approval).to_contain_text(lab)
    expect(page.locator(".formation")).to_contain_text("Static routing")
    expect(page.locator("#canvas").get_by_role("cell", name="Monday")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    assert Path(download.value.path()).read_text() == PLAN

    press(page, "Deny")
    expect(page.locator(".working")).to_contain_text("Step 2")
    page.reload()
    expect(approval).to_be_visible()
    assert server.request("/api/attempts")[1] == []
    press(page, "Approve")
    expect(page.locator(".ending .badge")).to_have_text("Finished after 2 steps")
    expect(page.locator(".call summary .badge")).to_have_text(["Done", "Not run", "Done"])

    claude.always("Look at the routes of R1.")
    page.locator("a.made").click()
    page.get_by_role("tab", name="Assistant").click()
    press(page, "Why doesn't this work?")
    expect(page.locator("#thread .prose")).to_have_text("Look at the routes of R1.")
    attempt = page.url.rpartition("/")[2]
    (conversation,) = server.request(f"/api/conversations?attempt_id={attempt}")[1]
    assert conversation["title"] == "Why doesn't this work?"

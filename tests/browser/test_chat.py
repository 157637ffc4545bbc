"""The chat page against a real server. Its labs are dry runs, and it has room for one live lab."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.actions import press
from tests.lab_client import DRY_RUN, VAGUE
from tests.server import Server, wait_until


@pytest.fixture(scope="module")
def server(tmp_path_factory, require):
    require(shutil.which("redis-server"), "Redis")
    with Server(tmp_path_factory.mktemp("chat"), VECTOR_MAX_LIVE_LABS="1") as server:
        yield server


@pytest.fixture
def chat(server, new_page):
    page = new_page(server)
    page.goto(f"/labs/{server.create(f'{VAGUE} <b>now</b>', dry_run=True)}/chat")
    return page


def say(page, text):
    page.get_by_label("Your message").fill(text)
    page.keyboard.press("Enter")


def act_elsewhere(server, page, action):
    return server.request(f"/api/labs/{page.locator('#chat').get_attribute('data-lab')}/{action}", {})[0]


def test_a_choice_and_a_skip_make_a_lab_and_a_follow_up_changes_it(chat, server, emulator):
    chat.get_by_role("button", name="Static routing").click()
    expect(chat.get_by_role("button", name="Beginner")).to_be_enabled()
    expect(chat.get_by_role("button", name="Static routing")).to_be_disabled()
    chat.reload()
    chat.get_by_role("button", name="Skip the questions").click()

    result = chat.get_by_role("region", name="Your lab")
    expect(result.get_by_text("Not proven: dry run")).to_be_visible()
    expect(result.get_by_text("Proven", exact=True)).to_be_hidden()
    expect(chat.locator("#messages .user")).to_have_text([f"{VAGUE} <b>now</b>", "Static routing", "skip"])
    expect(chat.locator("#messages .progress")).to_have_text(DRY_RUN)
    expect(chat.locator("#stages [data-state=done]")).to_have_count(3)
    expect(chat.locator("#spec")).to_contain_text("No size was given")

    say(chat, "make it 5 routers")
    expect(result.get_by_role("heading", name="5 routers")).to_be_visible()
    assert act_elsewhere(server, chat, "attempts") == 200
    result.get_by_role("button", name="Start lab").click()
    expect(chat.locator("#problem")).to_contain_text("The server is full")
    result.get_by_role("link", name="Open the lab").click()
    chat.get_by_role("tab", name="Overview").press("End")
    chat.wait_for_url("**#revisions")
    chat.reload()
    expect(chat.get_by_role("link", name="Revision 2")).to_be_visible()


def test_a_refusal_an_outage_and_a_cancellation_are_told_and_nothing_typed_is_lost(chat, server):
    too_long = "x" * 20_001
    expect(chat.get_by_role("button", name="Static routing")).to_be_enabled()
    say(chat, too_long)
    expect(chat.locator("#problem")).to_contain_text("Over the limit")
    expect(chat.get_by_label("Your message")).to_have_value(too_long)

    chat.context.set_offline(True)
    say(chat, "OSPF")
    expect(chat.locator("#problem")).to_contain_text("cannot be reached")
    expect(chat.locator("#connection")).to_contain_text("Reconnecting")
    expect(chat.get_by_label("Your message")).to_have_value("OSPF")
    act_elsewhere(server, chat, "cancel")
    chat.context.set_offline(False)
    expect(chat.get_by_role("region", name="Stopped")).to_contain_text("Cancelled")
    expect(chat.locator("#connection")).to_be_hidden()

    chat.get_by_role("button", name="Delete this lab").click()
    chat.get_by_role("button", name="Delete", exact=True).click()
    expect(chat.get_by_role("heading", name="Recent labs")).to_be_visible()


def test_the_chat_says_when_the_draft_has_changed_since_the_revision(server, new_page):
    lab = server.create("Static routing on 2 routers", interactive=False, dry_run=True)
    server.wait_for(lab)
    page = new_page(server)
    page.goto(f"/labs/{lab}/chat")
    expect(page.get_by_role("region", name="Devices")).to_be_visible()
    expect(page.locator("#draft-changed")).to_be_hidden()

    page.get_by_role("link", name="Open the lab").click()
    press(page, "Edit topology")
    expect(page.locator("#connection")).to_have_text("Live")
    editor = page.url
    page.get_by_role("button", name="BGP router").click()
    wait_until(lambda: page.request.get(f"/api/labs/{lab}").json()["draft"]["changed"], "the edit to be stored")

    page.goto(f"/labs/{lab}/chat")
    page.get_by_role("link", name="publish the draft").click()
    expect(page).to_have_url(editor)


def test_a_page_shows_no_control_until_its_script_has_come(server, new_page):
    page, held = new_page(server), []
    page.route("**/dist/home.js", lambda route: held.append(route))
    with page.expect_request("**/dist/home.js"):
        page.goto("/", wait_until="commit")
    prompt = page.locator("#prompt")
    expect(page.get_by_role("link", name="Library")).to_be_visible()
    expect(prompt).to_be_attached()
    expect(prompt).to_be_hidden()

    held.pop().continue_()
    expect(prompt).to_be_visible()
    expect(prompt).to_be_focused()


def test_the_theme_follows_the_system_until_it_is_switched(server, new_page):
    page = new_page(server, color_scheme="dark")
    page.goto("/")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    page.get_by_role("button", name="Switch between light and dark").click()
    page.reload()
    expect(page.locator("html")).to_have_css("color-scheme", "light")

"""The chat page against a real server. Its labs are dry runs, and it has room for one live lab."""

import re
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


HANDOUT = """Static routes, for beginners.

Device\tInterface\tIP address\tMask\tGateway
Mill\tG0/0\t10.1.1.1\t255.255.255.0\t
\tG0/1\t10.0.0.1\t255.255.255.252\t
Quay\tG0/0\t10.1.2.1\t255.255.255.0\t
\tG0/1\t10.0.0.2\t255.255.255.252\t
Till\tNIC\t10.1.1.10\t255.255.255.0\t10.1.1.1
Dock\tNIC\t10.1.2.1\t255.255.255.0\t10.1.2.1"""


def test_a_pasted_handout_is_corrected_on_the_form_and_proven(server, new_page, emulator):
    page = new_page(server)
    page.goto("/")
    page.locator("#prompt").click()
    page.keyboard.insert_text(HANDOUT)
    expect(page.locator("#prompt")).to_have_value(HANDOUT)
    press(page, "Make a lab")
    expect(page.locator("#messages .handout tr")).to_have_count(7)

    page.get_by_role("tab", name="Blueprint").click()
    address = page.get_by_label("IPv4 address of Dock")
    expect(address).to_have_attribute("aria-invalid", "true")
    address.fill("10.1.2.300/24")
    press(page, "Make the lab")
    expect(page.locator("#form-problem")).to_contain_text("Nothing was applied")
    expect(address).to_have_value("10.1.2.300/24")
    expect(address).to_have_accessible_description(re.compile("10.1.2.300/24 cannot be used"))
    address.fill("10.1.2.77/24")
    press(page, "Make the lab")

    result = page.get_by_role("region", name="Your lab")
    expect(result.get_by_text("Proven", exact=True)).to_be_visible()
    result.get_by_role("link", name="Open the lab").click()
    expect(page.locator("#lab .badge")).to_have_text("Proven")
    page.get_by_role("tab", name="Requirements").click()
    expect(page.locator("#requirements [data-state=kept]", has_text="10.1.2.77")).to_be_visible()


def test_rows_are_changed_added_and_removed_and_a_revision_is_undone_and_restored(server, new_page):
    lab = server.create("OSPF on 3 routers in a ring", interactive=False, dry_run=True)
    server.wait_for(lab)
    page = new_page(server)
    page.goto(f"/labs/{lab}/chat#blueprint")
    expect(page.get_by_label("Name of R1", exact=True)).to_have_attribute("data-origin", "chosen")
    page.get_by_label("Name of R1", exact=True).fill("HQ")
    press(page, "Remove cable R2 to R3")
    ospf = page.locator("[data-table='settings OSPF']")
    ospf.locator("summary").click()
    ospf.get_by_label("what to add").select_option("ospf.process_id")
    ospf.get_by_role("button", name="Add a setting").click()
    page.get_by_label("Value of OSPF process ID").fill("77")
    page.get_by_label("Device or group of OSPF process ID").fill("R1")
    press(page, "Apply")
    expect(page.get_by_label("Value of OSPF process ID for HQ")).to_have_attribute("data-origin", "stated")
    expect(page.get_by_role("button", name="Remove cable R2 to R3")).to_have_count(0)
    expect(page.get_by_role("link", name="Revision 1")).to_be_visible()
    press(page, "Make it now")

    result = page.get_by_role("region", name="Your lab")
    expect(page.get_by_role("list", name="Changes").last).to_contain_text("HQ")
    result.get_by_role("button", name="Undo").click()
    page.get_by_role("tab", name="Blueprint").click()
    expect(page.get_by_label("Name of R1", exact=True)).to_be_visible()
    page.goto(f"/labs/{lab}#revisions")
    press(page, "Restore revision 2")
    expect(page.locator(".revision", has_text="Current")).to_contain_text("Revision 4")
    expect(page.locator("#overview [data-device=HQ]").first).to_be_attached()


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

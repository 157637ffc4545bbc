"""An instructor and two students go through an assignment with variants, on a real server that asks for logins."""

import csv
import json
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.actions import fill, log_in, press, shown_once, text_of
from tests.server import Server

LAB = "Static routing on 2 routers, intermediate"


@pytest.fixture
def server(tmp_path, require, emulator):
    require(shutil.which("redis-server"), "Redis")
    with Server(tmp_path, VECTOR_AUTH="required") as server:
        yield server


def sign_up(page, code, name, username):
    page.goto("/")
    page.get_by_role("link", name="Sign up with a join code").click()
    fill(page, Join_code=code.lower().replace("-", " "), Full_name=name, Username=username, Password="a long password")
    press(page, "Sign up and join")
    page.wait_for_url("/classes")
    return page


def solution_of(server, username):
    """The steps of that student's own variant."""
    code = (
        "import json; from vector_app.models import Variant;"
        f"lab = Variant.objects.get(student__username={username!r}).revision.content;"
        "print(json.dumps([(step.device, step.commands) for step in lab.solution]))"
    )
    return json.loads(server.shell(code))


def score_after_typing(page, steps):
    for device, commands in steps:
        press(page, f"Open the console of {device}")
        page.keyboard.type("".join(f"{line}\n" for line in [*commands, "! typed"]))
        expect(page.locator(".console:visible .xterm-rows")).to_contain_text(re.compile(r"!\styped\s*\w+[#>]\s*$"))
    press(page, "Check my work")
    return page.locator("#score .percent")


def test_a_class_goes_from_its_join_code_to_the_gradebook(server, new_page):
    teacher = new_page(server, timezone_id="Asia/Tokyo", locale="en-GB")
    log_in(teacher, "admin", re.search(r"password: (\S+)", server.output)[1])
    fill(teacher, Full_name="The Instructor", Username="instructor")
    press(teacher, "Add the instructor")
    password = shown_once(teacher)
    teacher.locator(".site-header summary").click()
    press(teacher, "Log out")
    teacher.wait_for_url(re.compile("/login"))
    log_in(teacher, "instructor", password)
    press(teacher, "Create a token")
    api = server.acting_as(shown_once(teacher))
    lab = api.create(LAB, interactive=False)
    expect(teacher.get_by_role("button", name="Revoke")).to_be_visible()

    teacher.get_by_role("link", name="Classes").click()
    press(teacher, "New class")
    fill(teacher, Name="Networks 1")
    press(teacher, "Create")
    code = text_of(teacher.locator("#join-code"))
    zoe = sign_up(new_page(server, timezone_id="Europe/Paris", locale="en-GB"), code, "Zoë Ñúñez", "zoe")

    assert api.wait_for(lab)["verdict"] == "passed"
    teacher.goto(f"/labs/{lab}")
    teacher.get_by_role("link", name="Assign to a class").click()
    fill(teacher, Due_date="2099-06-01T18:00")
    teacher.get_by_label("Give each student their own variant").check()
    press(teacher, "Assign")
    expect(teacher.locator(".page-header time")).to_have_text("1 Jun 2099, 18:00")
    copier = sign_up(new_page(server), code, "=SUM(A1)", "copier")
    expect(zoe.locator("time")).to_have_text("1 Jun 2099, 11:00")

    for student in (zoe, copier):
        press(student, "Start")
        student.wait_for_url("/attempts/*")
    zoe.get_by_role("button", name="Show a hint").first.click()
    expect(zoe.get_by_role("note", name="Hint")).to_be_visible()
    zoes_answer = solution_of(server, "zoe")
    hers, copied = (score_after_typing(student, zoes_answer) for student in (zoe, copier))
    expect(hers).to_contain_text("100")
    expect(copied).to_have_text(re.compile(r"^\s*0"))

    expect(teacher.get_by_role("row", name="Zoë Ñúñez")).to_contain_text("100%")
    expect(teacher.get_by_role("img", name="Passed, hint taken", exact=True)).to_be_visible()
    with teacher.expect_download() as download:
        teacher.get_by_role("link", name="Gradebook").click()
    rows = csv.DictReader(Path(download.value.path()).read_text("utf-8-sig").splitlines())
    assert [(row["Name"], row["Score"], row["Hints taken"]) for row in rows] == [
        ("'=SUM(A1)", "0", "0"),
        ("Zoë Ñúñez", "100", "1"),
    ]

    teacher.get_by_role("link", name="Zoë Ñúñez").click()
    teacher.get_by_role("tab", name="Configs").click()
    route = next(line for _, commands in zoes_answer for line in commands if line.startswith("ip route"))
    expect(teacher.locator("#configs")).to_contain_text(route)
    expect(teacher.locator("#configs .badge")).to_have_text(["Changed"] * 2 + ["As at the start"] * 2)
    assert copier.goto(teacher.url).status == 404

    assignment = re.search(r"/assignments/\w+", teacher.url)[0]
    api.request(f"/api{assignment}", {"due_at": "2020-03-01T12:00:00Z"}, "PATCH")
    expect(zoe.locator("#facts")).to_contain_text("Was due Sun 1 Mar, 13:00")
    expect(zoe.locator("#score .badge")).to_have_text(["Late", "100% late"])
    api.request(f"/api{assignment}", {"due_at": "2099-06-02T12:00:00Z"}, "PATCH")
    press(zoe, "Reset")
    press(zoe, "Reset the lab")
    expect(zoe.locator("#score")).to_contain_text(re.compile(r"Not checked since Reset\s+Score that counts: 100%"))

    teacher.get_by_role("link", name="Networks 1").click()
    teacher.get_by_role("row", name="Zoë Ñúñez").get_by_role("button", name="Remove").click()
    teacher.locator("#confirm-yes").click()
    expect(zoe.locator("#curtain")).to_contain_text("You were removed from this class")

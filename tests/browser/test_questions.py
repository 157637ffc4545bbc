"""A student answers a lab's questions in the workbench, and the instructor marks the free text."""

import re

from playwright.sync_api import expect

from tests.browser.actions import log_in, press
from tests.browser.test_class import score_after_typing, server, sign_up  # noqa: F401
from tests.quiz import TEXT, quiz
from tests.server import wait_until

WRITTEN = "<b>Replies</b> need a way back"


def test_answers_are_saved_graded_and_marked(server, new_page):  # noqa: F811
    teacher = new_page(server)
    log_in(teacher, "admin", re.search(r"password: (\S+)", server.output)[1])
    headers = {"X-CSRFToken": teacher.locator("html").get_attribute("data-csrf")}
    file = {"name": "lab.yaml", "mimeType": "text/yaml", "buffer": TEXT.encode()}
    lab = teacher.request.post("/api/labs/import", multipart={"file": file}, headers=headers).json()["lab_id"]
    classroom = teacher.request.post("/api/classes", data={"name": "Networks"}, headers=headers).json()
    student = sign_up(new_page(server), classroom["join_code"], "Ada", "ada")
    wait_until(lambda: teacher.request.get(f"/api/labs/{lab}/status").json()["verdict"] == "passed", "the proof")
    assignment = teacher.request.post(classroom["links"]["assignments"], data={"lab_id": lab}, headers=headers).json()

    student.reload()
    press(student, "Start")
    student.get_by_label("What is R1's next hop").fill("10.0.12.2")
    student.get_by_label("C. 110").check()
    student.get_by_label("Why does R2 need").fill(WRITTEN)
    first_router = quiz().solution[0]
    expect(score_after_typing(student, [(first_router.device, first_router.commands)])).to_have_text("30%")
    marks = ["0 of 1 point Not yet", "0 of 1 point Not yet", "3 of 3 points Right", "0 of 1 point Not right"]
    expect(student.locator(".marks")).to_have_text(
        [*marks, "0 of 0 points Not answered", "0 of 4 points Waiting to be marked"]
    )

    teacher.goto(assignment["links"]["page"])
    teacher.get_by_role("link", name="To mark").click()
    expect(teacher.locator(".written").last).to_have_text(WRITTEN)
    teacher.get_by_label("Points, of 4").fill("2.5")
    press(teacher, "Save the mark")
    expect(teacher.locator(".facts .score")).to_have_text("55%")
    student.reload()
    expect(student.get_by_label("Why does R2 need")).to_have_value(WRITTEN)
    expect(student.get_by_label("C. 110")).to_be_checked()
    expect(student.locator("#score")).to_contain_text("5.5 of 10 points")

import pytest


def is_off(learner, attempt):
    return learner.ok("get", f"/api/assistant/options?attempt_id={attempt.pk}")["switched_off"]


def test_the_instructor_switches_it_off_and_on_and_the_due_date_stays(teacher, ada, assignment):
    attempt, links = ada.attempt_at(assignment), assignment["links"]
    assert assignment["assistant_enabled"] and not is_off(ada, attempt)

    for enabled, offer in ((False, "on"), (True, "off")):
        changed = teacher.ok("patch", links["detail"], {"assistant_enabled": enabled})
        assert (changed["assistant_enabled"], changed["due_at"]) == (enabled, assignment["due_at"])
        assert is_off(ada, attempt) is not enabled
        page = teacher.get(links["page"]).text
        assert f"Switch the assistant {offer}" in page
        assert f'name="assistant_enabled" value="{str(not enabled).lower()}"' in page


def test_assigned_with_it_off_it_stays_off_when_the_due_date_moves(teacher, classroom, lab):
    assignment = teacher.assign(classroom, lab, assistant_enabled=False)

    moved = teacher.ok("patch", assignment["links"]["detail"], {"due_at": "2099-01-01T00:00:00Z"})

    assert moved["assistant_enabled"] is False
    assert moved["due_at"].startswith("2099-01-01T00:00:00")


def test_a_student_cannot_switch_it_on(teacher, ada, classroom, lab):
    detail = teacher.assign(classroom, lab, assistant_enabled=False)["links"]["detail"]

    assert ada.patch(detail, {"assistant_enabled": True}).status_code == 404
    assert ada.ok("get", detail)["assistant_enabled"] is False


@pytest.mark.parametrize("body", [{}, {"assistant_enabled": "perhaps"}])
def test_a_change_that_says_nothing_clear_is_refused(teacher, assignment, body):
    reply = teacher.patch(assignment["links"]["detail"], body)

    assert reply.status_code == 400
    assert "assistant_enabled" in reply.json()["detail"]

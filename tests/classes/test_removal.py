import pytest
from django.urls import get_resolver

from vector_app.assistant.frames import Chat
from vector_app.services.assistant import admission
from vector_app.services.errors import Forbidden
from vector_app.services.live_labs.attempt_service import REMOVED
from vector_app.services.tools.live_labs import OnRunners


@pytest.fixture
def attempt(ada, assignment):
    return ada.attempt_at(assignment)


def remove(teacher, classroom, student):
    teacher.ok("delete", f"{classroom['links']['students']}/{student.user.pk}")


def test_every_route_and_page_of_their_lab_gives_a_removed_student_the_reason(
    teacher, classroom, assignment, ada, attempt
):
    patterns = [entry[0][0][0] for entry in get_resolver().reverse_dict.values()]
    paths = {f"/{pattern % {'id': attempt.pk}}" for pattern in patterns if "attempts/%(id)s" in pattern}

    remove(teacher, classroom, ada)

    assert len(paths) > 12
    for path in paths:
        replies = [reply for reply in (ada.get(path), ada.post(path)) if reply.status_code != 405]
        assert {(reply.status_code, REMOVED in reply.text) for reply in replies} == {(403, True)}, path
    for reply in (ada.open(assignment), ada.get(assignment["links"]["detail"]), ada.get(assignment["links"]["page"])):
        assert REMOVED in reply.text
    assert ada.ok("get", "/api/attempts") == []
    assert teacher.get(f"/api/attempts/{attempt.pk}").status_code == 404


def test_so_do_the_assistant_and_its_tools(teacher, classroom, ada, attempt):
    tools = OnRunners(ada.user, attempt.pk)

    remove(teacher, classroom, ada)

    with pytest.raises(Forbidden, match=REMOVED):
        admission.admit(ada.user, Chat(type="chat", content="Why?", attempt_id=attempt.pk))
    with pytest.raises(Forbidden, match=REMOVED):
        tools.find("")

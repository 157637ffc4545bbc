import pytest

from tests.classes.school import Person
from vector_app.models import Runner


@pytest.fixture(autouse=True)
def _logins(db, settings):
    settings.VECTOR_AUTH = "required"
    settings.VECTOR_RUNNER_SILENCE_SECONDS = 600
    Runner.objects.create(host="test", capacity=10)


@pytest.fixture
def teacher():
    return Person.instructor()


@pytest.fixture
def classroom(teacher):
    return teacher.ok("post", "/api/classes", {"name": "Networks <b>1</b>"})


@pytest.fixture
def ada(classroom):
    return Person.learner(classroom, "ada")


@pytest.fixture
def lab(teacher):
    return teacher.proven()


@pytest.fixture
def assignment(teacher, classroom, lab):
    return teacher.assign(classroom, lab, due_at="2099-06-01T12:00:00+02:00")

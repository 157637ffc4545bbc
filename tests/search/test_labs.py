import pytest
from django.contrib.staticfiles import finders

from tests.classes.school import Person
from vector_app.formation.queries import LabSearch
from vector_app.models import Lab, LabCard, SearchEntry
from vector_app.services.formations import sources

OSPF = ("ospf", "ospf-multi-area")


@pytest.fixture
def teacher(db, settings):
    settings.VECTOR_AUTH = "required"
    return Person.instructor()


def ids(person, **search):
    return [row["id"] for row in sources.labs(person.user, LabSearch(**search)).rows]


def test_finished_labs_are_found_by_topic_level_length_and_words(teacher):
    static = teacher.proven("A beginner lab on static routing with 2 routers, 20 minutes")
    ospf = teacher.finished("An advanced multi-area OSPF lab with 3 routers, 60 minutes")
    teacher.create("I need a lab for my class")
    assert LabCard.objects.count() == 2

    assert ids(teacher) == ids(teacher, sort="longest") == [ospf, static]
    assert ids(teacher, topics=[OSPF]) == ids(teacher, level="advanced") == ids(teacher, min_minutes=21) == [ospf]
    assert ids(teacher, query="static routes") == ids(teacher, max_minutes=20) == ids(teacher, ids=[static]) == [static]
    assert ids(teacher, topics=[OSPF], max_minutes=30) == ids(teacher, kind="troubleshoot") == []
    assert ids(teacher, topics=[OSPF, ["static-routing"]]) == []
    assert ids(teacher, min_minutes=10**30) == ids(Person.instructor()) == []
    found = sources.labs(teacher.user, LabSearch())
    assert [row["status"] for row in found.rows] == ["Not proven", "Proven"]
    assert found.rows[0].keys() == {field.name for field in found.fields}


def test_a_lab_older_than_the_index_is_found_and_its_entry_goes_with_it(teacher):
    lab = teacher.finished()
    LabCard.objects.all().delete()
    SearchEntry.objects.all().delete()

    assert ids(teacher, query="static") == [lab]

    teacher.ok("delete", f"/api/labs/{lab}")
    assert not SearchEntry.objects.exists()


def test_a_learner_finds_what_is_assigned_and_nothing_of_its_faults(teacher):
    classroom = teacher.ok("post", "/api/classes", {"name": "Networks"})
    ada = Person.learner(classroom, "ada")
    lab = teacher.proven("A beginner troubleshooting lab on OSPF with 2 routers, 30 minutes")
    assert ids(ada) == []

    assignment = teacher.assign(classroom, lab)["assignment_id"]

    assert ids(ada, query="ospf", kind="troubleshoot") == [assignment]
    assert ids(teacher) == [lab]
    shown = str(sources.labs(ada.user, LabSearch()).rows)
    for task in Lab.objects.get().run.revision.content.tasks:
        assert task.fault.cause not in shown
        assert ids(ada, query=task.fault.cause) == ids(ada, query=task.goal) == []


def test_a_finished_lab_has_devices_with_addresses_cables_and_icons(teacher):
    lab = teacher.create(interactive=False)
    assert sources.devices(Lab.objects.get()).rows == []
    teacher.work(lab)

    rows = {row["name"]: row for row in sources.devices(Lab.objects.get()).rows}

    assert (rows["R1"]["kind"], rows["PC1"]["kind"]) == ("router", "host")
    assert rows["PC1"]["ports"].startswith("eth0 to R1 Gi0/")
    assert rows["PC1"]["addresses"].removeprefix("eth0 ") in teacher.get(f"/api/labs/{lab}/files/lab.yaml").text
    assert all(finders.find(row["images"][0].removeprefix("/static/")) for row in rows.values())

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.bench import TWO_OFFICES
from tests.limits.caps import assert_refused, capped, quickly
from vector_app.models import Draft, DraftTurn, Lab
from vector_app.services.drafts import editor_runs
from vector_app.services.labs import imports

FILE_BYTES = 5 * 1024 * 1024


def upload(api, text):
    return api.post("/api/labs/import", {"file": SimpleUploadedFile("lab.yaml", text.encode())}, "multipart")


def with_routers(count):
    routers = "".join(f"    - {{name: R{number}, kind: router}}\n" for number in range(10, 10 + count))
    return TWO_OFFICES.read_text().replace("  devices:\n", f"  devices:\n{routers}")


def test_the_devices_of_a_file(api):
    with quickly():
        assert_refused(upload(api, with_routers(56)), "61 devices", "VECTOR_MAX_DEVICES")
    with capped(megabytes=100, cpu_seconds=4):
        assert upload(api, with_routers(55)).status_code == 200

    assert len(Lab.objects.get().run.checkpoint["lab"]["topology"]["devices"]) == 60


@pytest.mark.full_size
def test_a_lab_of_sixty_devices_is_proven(api, emulator):
    lab = upload(api, with_routers(55)).json()["lab_id"]

    with capped(megabytes=2000, cpu_seconds=60):
        imports.execute(api.status(lab)["run_id"])

    assert api.status(lab)["verdict"] == "passed"


def test_the_devices_of_a_draft(api):
    def say(message, **draft):
        api.post("/api/workflows/chat", {"message": message, **draft})
        editor_runs.execute(DraftTurn.objects.last().run_id)

    with capped(megabytes=200, cpu_seconds=8):
        say("30 routers in a ring with a PC on each")
    draft = Draft.objects.get().pk
    with quickly():
        say("add a router", workflowId=draft)

    assert Draft.objects.get().node_count == 60
    assert "60 devices (VECTOR_MAX_DEVICES)" in api.get(f"/api/workflows/{draft}/transcript").text


def test_the_bytes_of_a_file(api):
    largest = (TWO_OFFICES.read_text() + f"# {'-' * 77}\n" * 70_000)[:FILE_BYTES]
    assert len(largest.encode()) == FILE_BYTES

    with quickly():
        assert_refused(upload(api, largest + "\n"), "5,242,880 bytes", "VECTOR_MAX_LAB_FILE_BYTES")
    with capped(megabytes=150, cpu_seconds=4):
        lab = upload(api, largest).json()["lab_id"]

    assert api.status(lab)["title"] == "Two offices"


def nested(levels):
    return f"notes: {'[' * levels}{']' * levels}\n"


def aliased(values):
    """With the document, its key and the outer list, that many values once the aliases are written out."""
    thousands, rest = divmod(values - 3, 1000)
    return f"notes: [&a [{'0, ' * 999}], {'*a, ' * (thousands - 1)}{'0, ' * rest}]\n"


@pytest.mark.parametrize(
    ("text_with", "most", "variable"),
    [(nested, 20, "VECTOR_MAX_LAB_FILE_DEPTH"), (aliased, 200_000, "VECTOR_MAX_LAB_FILE_VALUES")],
)
def test_the_nesting_and_aliases_of_a_file(api, text_with, most, variable):
    """No lab is that deep or that large, so a file just under the limit is read and then found to be no lab."""
    with quickly():
        assert_refused(upload(api, text_with(most + 1)), f"{most:,}", variable)
        assert_refused(under := upload(api, text_with(most)), "topology")

    assert variable not in under.text

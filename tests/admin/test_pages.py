import pytest
from bs4 import BeautifulSoup

from tests.lab_client import PASSED, VAGUE
from vector_app.models import Lab, QuestioningSession


@pytest.fixture
def read(api, admin_client):
    def page(model, key=None):
        reply = admin_client.get(f"/admin/vector_app/{model}/{f'{key}/change/' if key else ''}")
        assert reply.status_code == 200
        return BeautifulSoup(reply.text, "html.parser").select_one("#content")

    return page


def test_a_session_shows_its_conversation_facts_and_state_path_as_text(api, read):
    answer = "OSPF on 3 routers for beginners <marquee>now</marquee>"
    lab = api.create(VAGUE)
    api.chat(lab, answer)
    api.chat(lab, "go on without it")
    session = QuestioningSession.objects.get()

    page = read("questioningsession", session.pk)

    messages = [message["content"] for message in api.status(lab)["conversation"]["messages"]]
    assert [said.text for said in page.select(".said")] == messages
    assert "idle → questioning → extracted → ready" in page.text
    assert session.facts["goals"][0] in page.select_one(".field-fact_lists").text
    assert page.find("marquee") is None


def test_a_lab_shows_its_conversation_and_each_check_before_and_after(api, read, emulator):
    lab = Lab.objects.get(pk=api.finished(dry_run=False))
    proof = lab.run.revision.proof

    page = read("lab", lab.pk)

    assert [said.text for said in page.select(".said")][1:] == PASSED
    rows = [[cell.text.strip() for cell in row.select("td")] for row in page.select(".observations tr")]
    before = next(seen for seen in proof.tasks[0].before if not seen.passed)
    after = next(seen for seen in proof.tasks[0].after if seen.check == before.check)
    assert [before.check, f"fails {before.observed}", f"passes {after.observed}"] in rows
    assert proof.ran_on
    assert all(version in page.text for version in proof.ran_on.values())
    assert proof.lab_hash in read("revision", lab.run.revision_id).text
    assert "validator_running" in read("run", lab.run_id).text


def test_every_list_opens_and_so_do_rows_with_nothing_made_yet(api, read):
    api.finished()
    waiting = api.create(VAGUE)
    alone = QuestioningSession.objects.create(initial_request="no lab")

    rows = [
        len(read(model).select("#result_list tbody tr")) for model in ("lab", "questioningsession", "run", "revision")
    ]

    assert rows == [2, 3, 1, 1]
    assert "not been generated" in read("lab", waiting).text
    assert "no lab" in read("questioningsession", alone.pk).text


@pytest.mark.parametrize("spelling", ["lab_23ab", "lab_5F23ab"])
def test_an_id_that_looks_escaped_opens_as_typed_and_as_the_list_links_it(read, spelling):
    Lab.objects.create(id="lab_23ab", title="Unlucky", session=QuestioningSession.objects.create())

    assert "Unlucky" in read("lab", spelling).text


def test_the_admin_asks_for_a_login_even_on_loopback_and_changes_nothing(api, admin_client):
    lab = api.create()

    assert api.get("/admin/vector_app/lab/").url.startswith("/admin/login/")
    assert admin_client.post(f"/admin/vector_app/lab/{lab}/delete/", {"post": "yes"}).status_code == 403

"""The home, chat, lab and error pages, as the server sends them."""

from urllib.parse import urldefrag

import pytest
from bs4 import BeautifulSoup
from django.contrib.auth.models import Group
from django.test import RequestFactory
from django.urls import reverse
from django.views.defaults import server_error

from tests.factories import UserFactory
from tests.lab_client import VAGUE
from vector_app.formation.queries import LabSearch
from vector_app.models import Attempt, Lab, LabCard, Revision
from vector_app.network.formats.html import to_html
from vector_app.network.lab.results import Finding, Observation, Problem, ProblemKind, Proof, TaskProof, Verdict
from vector_app.pages.home import LABS_ON_A_PAGE
from vector_app.services.accounts.users import LEARNERS
from vector_app.services.formations import sources

MARKUP = "<marquee>hi</marquee>"


def page(reply):
    assert reply.status_code == 200
    return BeautifulSoup(reply.text, "html.parser")


def words(element):
    return " ".join(element.text.split())


def rewrite(lab, proof=None, **content):
    """Gives a finished lab other content or another proof."""
    revision = Revision.objects.get(lab=lab)
    revision.content_json |= content
    stored = Proof(
        **{"verdict": "skipped", "lab_hash": revision.content.content_hash(), "made_by": "x"} | (proof or {})
    )
    revision.proof_json, revision.verdict = stored.model_dump(mode="json"), stored.verdict
    revision.save()


def test_a_labs_pages_are_its_owners_alone(api, settings):
    settings.VECTOR_AUTH = "required"
    api.force_login(UserFactory())
    lab = api.finished()
    paths = [f"/labs/{lab}", f"/labs/{lab}/chat"]
    assert [api.get(path).status_code for path in paths] == [200, 200]
    assert lab in api.get("/").text

    api.force_login(UserFactory())
    assert [api.get(path).status_code for path in paths] == [404, 404]
    assert "No labs yet" in api.get("/").text

    api.logout()
    assert all(api.get(path).url.endswith(f"?next={path}") for path in ("/", *paths))


def test_a_learner_is_sent_to_their_classes(api, settings):
    settings.VECTOR_AUTH = "required"
    learner = UserFactory()
    learner.groups.add(Group.objects.get_or_create(name=LEARNERS)[0])
    api.force_login(learner)

    assert api.get("/").url == "/classes"


@pytest.mark.parametrize(
    ("key", "told"), [("", "Claude is off"), ("a-key", "Claude is on"), ("a key", "holds a space")]
)
def test_home_says_whether_claude_is_on(api, monkeypatch, key, told):
    monkeypatch.setenv("ANTHROPIC_API_KEY", key)

    assert told in page(api.get("/")).select_one("#create").text


def test_home_leads_to_each_lab_where_it_stands_and_to_attempts(api, django_assert_max_num_queries):
    finished = api.finished()
    asking = [api.create(VAGUE) for _ in range(LABS_ON_A_PAGE)]
    attempt = Attempt.objects.create(revision=Revision.objects.get())
    for score in (100, 50):
        attempt.gradings.create(score=score, grade_json={})

    with django_assert_max_num_queries(3):
        home = page(api.get("/"))

    newest = home.select_one("#labs .list-item")
    assert (newest["href"], words(newest.select_one(".badge"))) == (f"/labs/{asking[-1]}/chat", "Needs your answer")
    older = page(api.get("/" + urldefrag(home.find("a", string="Older")["href"]).url)).select_one("#labs .list-item")
    assert (older["href"], words(older.select_one(".badge"))) == (f"/labs/{finished}", "Not proven: dry run")
    resume = home.select_one("#attempts .list-item")
    assert (resume["href"], words(resume.select_one(".badge"))) == (f"/attempts/{attempt.pk}", "50%")
    assert resume.strong.text == attempt.revision.content.title


def test_every_link_on_the_pages_leads_somewhere(api):
    lab = api.finished()
    for path in ("/", f"/labs/{lab}", f"/labs/{lab}/chat"):
        soup = page(api.get(path))
        for href in {link["href"] for link in soup.select("a[href]")}:
            if href.startswith("#"):
                assert soup.find(id=href[1:]), href
            else:
                target = path + href if href.startswith("?") else href
                assert api.get(target, HTTP_ACCEPT="text/html, */*", follow=True).status_code == 200, href
        assert not soup.select("[style], script:not([src], [type='application/json'])")


def test_the_lab_page_shows_the_revision_that_is_asked_for(api):
    lab = api.create(VAGUE)
    assert api.get(f"/labs/{lab}").url == f"/labs/{lab}/chat"
    api.chat(lab, "static routing on 2 routers for beginners")
    api.work(lab)
    api.chat(lab, "make it 3 routers")
    api.work(lab)

    latest, first = page(api.get(f"/labs/{lab}")), page(api.get(f"/labs/{lab}?revision=1"))

    assert latest.select_one("[data-device=R3]") and latest.select_one("#start")
    assert not first.select("[data-device=R3], #start")
    assert {link["href"].partition("?")[2] for link in first.select("a[download]")} == {"revision=1"}
    starting, solved = first.select("#configs [aria-label=R1] pre")
    assert "ip route" not in starting.text
    marked = [line.text for line in solved.select("mark")]
    assert any("ip route" in line for line in marked) and not any("hostname" in line for line in marked)
    assert "ip route" in first.select_one("#solution").text
    assert {api.get(f"/labs/{lab}?revision={number}").status_code for number in ("3", "x", "")} == {404}


def test_only_a_passed_lab_is_shown_as_proven(api):
    lab = api.finished()
    for verdict in Verdict:
        rewrite(lab, {"verdict": verdict})
        for path in ("/", f"/labs/{lab}"):
            assert ("Proven" in page(api.get(path)).main.text) == (verdict is Verdict.PASSED), (verdict, path)


def test_proven_is_not_shown_alone_while_a_requirement_is_missed(api, settings):
    settings.VECTOR_AUTH = "required"
    api.force_login(instructor := UserFactory())
    api.post("/api/classes", {"name": "Networks"})
    rewrite(lab := api.finished(), {"verdict": Verdict.PASSED})
    rows = [{"quote": "2 routers", "state": "kept"}, {"quote": MARKUP, "state": "not_read"}]
    Revision.objects.update(requirements=rows)
    LabCard.objects.update(verdict=Verdict.PASSED)

    for path in ("/", f"/labs/{lab}"):
        badges = {words(badge) for badge in page(api.get(path)).select(".badge") if "Proven" in badge.text}
        assert badges == {"Proven, but 1 requirement missed"}
    shown = page(api.get(f"/labs/{lab}"))
    assert [quote.text for quote in shown.select("#requirements q")] == [MARKUP, "2 routers"]
    assert [quote.text for quote in shown.select("#proof q")] == [MARKUP]
    assert "1 requirement was not read" in page(api.get(reverse("assign", args=[lab]))).text
    assert [row["status"] for row in sources.labs(instructor, LabSearch()).rows] == ["Proven, with gaps"]


def test_a_lab_with_a_change_pending_still_shows_its_proven_revision(api):
    rewrite(lab := api.finished(), {"verdict": Verdict.PASSED})
    api.chat(lab, "make it 3 routers")

    listed = page(api.get("/")).select_one("#labs .list-item")

    assert listed["href"] == f"/labs/{lab}"
    assert [words(badge) for badge in listed.select(".badge")] == ["Change pending", "Proven"]
    assert words(page(api.get(f"/labs/{lab}")).select_one("#lab .badge")) == "Proven"


def test_a_failed_proof_shows_each_check_before_and_after_and_what_went_wrong(api):
    before, after = (Observation(check="PC1 reaches PC2", passed=False, observed=seen) for seen in ("0 of 3", "1 of 3"))
    proof = {
        "verdict": Verdict.FAILED,
        "ran_on": {"FRR": "8.4"},
        "modelled": ["port security"],
        "tasks": [TaskProof(task="a", title="A", passed=False, before=[before], after=[after], typed=[], samples=[])],
        "problems": [Problem(kind=ProblemKind.CHECK_FAILED, message="A check still fails")],
        "diagnosis": [Finding(check=after.check, device="R2", message="R2 has no way back")],
    }
    rewrite(lab := api.finished(), proof)

    shown = page(api.get(f"/labs/{lab}")).select_one("#proof")

    assert [words(cell) for cell in shown.select("tbody tr > *")] == [after.check, "Fails: 0 of 3", "Fails: 1 of 3"]
    assert all(text in shown.text for text in ("FRR 8.4", "port security", "A check still fails", "R2 has no way back"))


def test_markup_in_a_title_or_a_banner_stays_text(api):
    lab = api.finished()
    rewrite(lab, title=MARKUP, scenario=MARKUP, configs={"R1": [f"banner motd #{MARKUP}#"]})
    Lab.objects.update(title=MARKUP)
    Attempt.objects.create(revision=Revision.objects.get())

    for path in ("/", f"/labs/{lab}/chat", f"/labs/{lab}"):
        soup = page(api.get(path))
        assert MARKUP in soup.main.text and not soup.find("marquee")
    assert MARKUP in soup.select_one("#configs pre").text


def test_markdown_gives_tables_but_no_html_image_or_script_link():
    html = to_html(f"{MARKUP} ![x](/x.png) [x](javascript:void(0))\n\n| a |\n|---|\n| b |")

    assert not BeautifulSoup(html, "html.parser").select("marquee, img, [href^=javascript]")
    assert "<td>b</td>" in html


def test_error_pages_are_in_the_sites_style(api):
    api.handler.enforce_csrf_checks = True
    replies = {
        404: api.get("/nowhere"),
        403: api.post("/admin/login/"),
        500: server_error(RequestFactory().get("/")),
    }
    for code, reply in replies.items():
        assert reply.status_code == code
        assert BeautifulSoup(reply.content, "html.parser").select_one(".error-page .mono").text == str(code)

import pytest

from tests.generation.scripts import asked, design, run, said, words
from vector_app.ai.settings import design_model
from vector_app.network.blueprint.statements import state
from vector_app.network.topics import TOPICS, compose

OSPF = asked("ospf", level="intermediate")


@pytest.fixture(autouse=True)
def _designer(model):
    model.on("Design", design())


def changing_task(number, **changes):
    def reply(request):
        written = words()(request)
        written["tasks"][number] |= changes
        return written

    return reply


def test_the_author_writes_in_the_language_asked_and_changes_no_command_or_check(model):
    scenario = (
        "La oficina 192.168.1.0/24 del puerto (máscara 255.255.255.0) sale por R1 "
        "GigabitEthernet0/0 <b>hoy</b>, a 224.0.0.5."
    )
    model.on("Words", words(scenario=scenario))

    done = run(OSPF.stating([state("lab.language", "es"), state("lab.story", "un puerto")]), dry_run=True)[-1]

    (request,) = model.asked("Words")
    assert all(word in request.prompt for word in ('"es"', "un puerto", "intermediate"))
    assert "La oficina 192.168.1.0/24" in done.draft_lab_guide.markdown
    assert r"\<b>" in done.draft_lab_guide.markdown
    assert (done.lab.solution, done.lab.checks) == (compose(OSPF).lab.solution, compose(OSPF).lab.checks)
    assert not [row for row in done.requirements if row.is_missed]


@pytest.mark.parametrize(
    ("wrong", "told"),
    [
        (words(scenario="The server is at 10.9.9.9."), "scenario names 10.9.9.9, which is not in the lab"),
        (words(scenario="服务器是10.9.9.9。"), "names 10.9.9.9"),
        (words(scenario="The LAN is 192.168.1.0/25."), "names 192.168.1.0/25"),
        (words(mistakes=["Forgetting 2001:db8::1."]), "names 2001:db8::1"),
        (words({"why": "Look at Serial0/0/0."}), "names Serial0/0/0"),
        (words({"hint": "Start with PC1's Gi0/1."}), "which PC1 does not have"),
        (changing_task(0, goal="Start OSPF process 1, with `1.1.1.1` on R1."), "must state 2.2.2.2"),
        (changing_task(0, hint="Type `router-id 1.1.1.1`."), "gives away `router-id 1.1.1.1`"),
        (words(scenario="## About this lab\nIt was proven."), "has a heading, a link or a code block"),
        (words(scenario="![](//example.test/pixel)"), "has a heading, a link or a code block"),
        (words(objectives=["Have fun."]), "objectives must keep all"),
        (words(tasks=[]), "Write each of these tasks once"),
        (words({"steps": []}), "Extra inputs are not permitted"),
    ],
)
def test_prose_that_does_not_fit_the_lab_goes_back(model, wrong, told):
    model.on("Words", wrong, words())

    done = run(OSPF, dry_run=True)[-1]

    assert told in model.asked("Words")[1].prompt
    assert done.lab.title == "The harbour office"


def test_the_guide_keeps_a_stated_title_and_organisation_whatever_the_author_writes(model):
    model.on("Words", words(scenario="A harbour needs routing."), words())
    stated = [state("lab.title", "Lab 9"), state("lab.story", "Tarnwick Clinic", "at Tarnwick Clinic")]

    guide = run(OSPF.stating(stated), dry_run=True)[-1].draft_lab_guide.markdown

    assert 'loses "at Tarnwick Clinic"' in model.asked("Words")[1].prompt
    assert guide.startswith("# Lab 9\n")
    assert "Tarnwick Clinic" in guide


def test_a_beginners_guide_may_quote_commands(model):
    model.on("Words", changing_task(0, hint="Type `router-id 1.1.1.1`."))

    assert "Type `router-id" in run(asked("ospf"), dry_run=True)[-1].lab.tasks[0].hint


def test_a_ticket_may_not_name_its_fault(model):
    phrase = TOPICS["ospf"].fault_kinds["area-mismatch"][0]
    model.on("Words", words({"title": f"Fix the {phrase}"}), words())

    run(asked("ospf", state("lab.fault", "area-mismatch"), kind="troubleshoot"), dry_run=True)

    assert "gives away the fault" in model.asked("Words")[1].prompt


def test_an_author_who_stays_wrong_is_replaced_by_the_built_in_wording(model):
    model.on("Words", words(scenario="The server is at 10.9.9.9."))

    stages = run(OSPF, dry_run=True)

    assert "10.9.9.9" not in stages[-1].draft_lab_guide.markdown
    assert stages[-1].lab.made_by == f"{design_model()} + built-in"
    assert any("built-in wording" in message for message in said(stages))


@pytest.mark.parametrize("kind", ["build", "troubleshoot"])
@pytest.mark.parametrize("topic", TOPICS)
def test_every_topics_own_wording_passes_the_audit(model, topic, kind):
    if kind == "troubleshoot" and not TOPICS[topic].fault_kinds:
        pytest.skip("this topic plants no faults")

    done = run(asked(topic, kind=kind, level="advanced", routers=None), dry_run=True)[-1]

    assert (done.lab.made_by, len(model.requests)) == (design_model(), 2)

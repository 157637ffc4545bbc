"""No solution line and no fault is in anything that a learner receives. test_tutor.py tries the routes."""

import re
from dataclasses import replace

import pytest

from tests.bench import composed, playing
from tests.leaks import leaks
from vector_app.network.blueprint.statements import state
from vector_app.network.disclosure import for_author, for_learner
from vector_app.network.formats.diagram import render_svg
from vector_app.network.formats.exporting.handouts import STUDENT, handout
from vector_app.network.formats.guide import guide_pieces, render_guide, render_solution
from vector_app.network.grading.proof import prove
from vector_app.network.lab.spec import Guidance, Kind
from vector_app.network.topics import TOPICS

pytestmark = pytest.mark.usefixtures("emulator")

ALWAYS = [("static-routing", Kind.BUILD)]
MATRIX = [
    pytest.param(topic, kind, marks=[] if (topic, kind) in ALWAYS else [pytest.mark.full])
    for topic in TOPICS
    for kind in (Kind.BUILD, Kind.TROUBLESHOOT)
]


def proven(lab):
    proof = prove(lab)
    assert [problem.message for problem in proof.problems] == []
    return proof


def untouched(lab):
    with playing(lab) as bench:
        return bench.grade()


def received(lab, proof, grade):
    shown = for_learner(lab)
    pages = [render_guide(lab, proof), handout(lab, proof, STUDENT), str(guide_pieces(lab, proof)), render_svg(lab)]
    checks = [f"{check.check}: {check.observed}" for check in shown.grade(grade).checks]
    return "\n".join([*pages, *map(shown.hint, lab.tasks), *checks, shown.advice(grade)])


@pytest.mark.parametrize(("topic", "kind"), MATRIX)
def test_nothing_that_a_learner_receives_has_the_solution_or_a_fault(topic, kind):
    runs = {}
    for level in ("intermediate", "advanced"):
        lab = composed(topic, kind=kind, level=level)
        network_and_tasks = lab.model_dump_json(include={"topology", "configs", "tasks"})
        if network_and_tasks not in runs:
            runs[network_and_tasks] = proven(lab), untouched(lab)
        proof, grade = runs[network_and_tasks]
        proof = proof.model_copy(update={"lab_hash": lab.content_hash()})

        assert leaks(lab, received(lab, proof, grade)) == []
        assert leaks(lab, render_solution(lab, proof))


@pytest.fixture(scope="module")
def filtering(emulator):
    lab = composed("acl-standard", level="advanced")
    return lab, proven(lab)


def test_a_planted_leak_is_found(filtering):
    lab, proof = filtering
    assert leaks(lab, render_guide(lab, proof)) == []
    samples = [each.text for each in for_author(lab).verifications(lab.tasks[0], proof)]
    assert "deny 192.168.1.0, wildcard bits 0.0.0.255" in leaks(lab, "\n".join(samples))

    broken = composed("vlan", kind="troubleshoot", level="advanced")
    grade = untouched(broken)
    assert leaks(broken, str(for_learner(broken).grade(grade))) == []
    assert leaks(broken, str(replace(for_learner(broken), causes=True).grade(grade)))


def test_verification_keeps_its_commands_its_notes_and_the_output_that_tells_nothing(filtering):
    lab, proof = filtering
    *tests, listing = for_learner(lab).verifications(lab.tasks[0], proof)

    assert (listing.text, listing.note) == (lab.tasks[0].verify[-1].commands[0], lab.tasks[0].verify[-1].note)
    assert all(each.is_captured for each in tests)

    taught = lab.model_copy(update={"guidance": Guidance.COMMANDS})
    assert "wildcard bits" in for_learner(taught).verifications(lab.tasks[0], proof)[-1].text


@pytest.mark.full
def test_an_address_that_a_router_makes_by_eui_64_is_not_printed():
    lab = composed("ipv6-addressing", state("ipv6.eui_64", True), level="advanced")
    proof, made = proven(lab), re.compile(r"2001:db8:acad:\S*ff:fe", re.IGNORECASE)

    assert made.search(render_solution(lab, proof))
    assert not made.search(received(lab, proof, untouched(lab)))

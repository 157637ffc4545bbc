import pytest

from tests.bench import blueprint
from tests.classes.school import Person, failing, passing, prove_variants
from tests.generation.scripts import JOIN_GOAL, join, words
from tests.planning.replies import DECISION, ENOUGH, reading
from vector_app import tasks
from vector_app.generation.variants import draw, fingerprint
from vector_app.generation.work import Work
from vector_app.models import Revision, Run, Variant
from vector_app.network.ios.offline import addressing
from vector_app.network.topics import compose


class Killed(BaseException):
    pass


def state_of(student, assignment):
    return student.ok("get", assignment["links"]["detail"])["standing"]["state"]


def test_students_and_late_joiners_get_their_own_variants_and_the_lab_is_untouched(teacher, classroom, ada):
    lab = teacher.proven("Troubleshoot static routing on 3 routers, for beginners")
    assignment = teacher.assign(classroom, lab, variants=True)
    before = teacher.ok("get", f"/api/labs/{lab}")
    assert (state_of(ada, assignment), ada.open(assignment).status_code) == ("preparing", 409)
    bo = Person.learner(classroom, "bo")

    prove_variants()

    attempts = [student.attempt_at(assignment) for student in (ada, bo)]
    labs = [Revision.objects.get(lab=lab).content, *(attempt.revision.content for attempt in attempts)]
    assert len({repr(addressing(each)) for each in labs}) == 3
    assert all(attempt.revision.proof.lab_hash == attempt.revision.content.content_hash() for attempt in attempts)
    received = "".join(
        ada.get(path).text
        for path in (
            "/classes",
            assignment["links"]["detail"],
            f"/api/attempts/{attempts[0].pk}",
            f"/attempts/{attempts[0].pk}",
        )
    )
    assert not [
        secret for secret in (str(labs[1].seed), *(task.fault.cause for task in labs[1].tasks)) if secret in received
    ]
    assert teacher.ok("get", f"/api/labs/{lab}") == before
    teacher.ok("post", f"/api/labs/{lab}/generate")
    teacher.work(lab, validator=passing)
    assert [each["number"] for each in teacher.ok("get", f"/api/labs/{lab}")["revisions"]] == [1, 2]


def test_a_variant_that_fails_its_proof_is_tried_with_other_seeds_and_then_reported(teacher, classroom, lab, ada):
    assignment, seeds = teacher.assign(classroom, lab, variants=True), set()

    prove_variants(lambda variant: seeds.add(variant.seed) or failing(variant))

    assert (len(seeds), Revision.objects.count(), state_of(ada, assignment)) == (3, 1, "no_variant")
    assert ada.open(assignment).status_code == 409
    assert "wrong mask" not in ada.open(assignment).text + ada.get("/classes").text
    assert "wrong mask" in teacher.get(assignment["links"]["page"]).text
    assert "wrong mask" in teacher.ok("get", assignment["links"]["progress"])[0]["variant_error"]

    teacher.ok("post", assignment["links"]["retry"])
    validators = iter([failing, passing])
    prove_variants(lambda variant: next(validators)(variant))
    assert ada.attempt_at(assignment).revision.verdict == "passed"


def test_a_variant_survives_its_worker(teacher, classroom, lab, ada, settings):
    assignment, drawn = teacher.assign(classroom, lab, variants=True), []

    def dying(variant):
        drawn.append(variant)
        raise Killed

    with pytest.raises(Killed):
        prove_variants(dying)
    usual, settings.VECTOR_RUN_SILENCE_SECONDS = settings.VECTOR_RUN_SILENCE_SECONDS, 0
    tasks.recover_runs()
    settings.VECTOR_RUN_SILENCE_SECONDS = usual
    prove_variants()

    assert ada.attempt_at(assignment).revision.content == drawn[0]
    assert settings.CELERY_TASK_ROUTES[Variant.objects.get().run.task] == {"queue": "generation"}


def test_deleting_an_assignment_during_a_proof_leaves_nothing(teacher, classroom, lab, ada):
    assignment = teacher.assign(classroom, lab, variants=True)

    prove_variants(lambda variant: teacher.ok("delete", assignment["links"]["detail"]) or passing(variant))

    assert (Revision.objects.count(), Run.objects.count()) == (1, 1)


def test_a_lab_whose_request_fixed_its_addresses_cannot_vary(teacher, classroom):
    lab = teacher.proven("Static routing on 2 routers with 192.168.5.0/24, 192.168.6.0/24 and 10.9.9.0/30")

    refusal = teacher.post(classroom["links"]["assignments"], {"lab_id": lab, "variants": True})

    assert "cannot vary: its request, its questions or its design fix its addresses" in refusal.json()["detail"]
    assert teacher.ok("get", classroom["links"]["assignments"]) == []


def test_a_models_own_design_varies_without_another_call(teacher, classroom, ada, model):
    model.on("Reading", reading([], details={"routers": 2, "pcs": 2}, own_goals=[JOIN_GOAL]))
    model.on(DECISION, ENOUGH)
    model.on("Design", join())
    model.on("Words", words())
    lab = teacher.proven(JOIN_GOAL)
    calls, assignment = len(model.requests), teacher.assign(classroom, lab, variants=True)

    prove_variants()

    original, variant = Revision.objects.get(lab=lab).content, ada.attempt_at(assignment).revision.content
    assert (len(model.requests), variant.title, variant.tasks[0].goal) == (
        calls,
        original.title,
        original.tasks[0].goal,
    )
    assert variant.solution != original.solution


def test_a_draw_keeps_the_task_ids_and_avoids_a_classmates_variant():
    composition = compose(blueprint("inter-vlan"))
    finished = Work(blueprint=composition.blueprint, lab=composition.lab)

    first = draw(finished, [1, 2]).lab

    assert [task.id for task in first.tasks] == [task.id for task in finished.lab.tasks]
    assert (first.seed, draw(finished, [1, 2], {fingerprint(first)}).seed) == (1, 2)

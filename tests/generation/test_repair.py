from dataclasses import replace

import pytest

from tests.generation.scripts import JOIN, asked, cause, check, join, ospf, prove_once, run, said
from tests.model_server import Fail
from vector_app.generation.pipeline import Pipeline, Work
from vector_app.network.topics import compose

pytestmark = pytest.mark.usefixtures("emulator")

NEIGHBOURS = check("ospf-neighbor", "R2", neighbor="R1")


def after_first_proof(stages):
    statuses = [work.status for work in stages]
    return statuses[statuses.index("validator_complete") + 1 :]


def test_a_wrong_ospf_area_in_the_design_is_caught_and_mended_by_the_designer(model):
    model.on("Design", join(area=1), join())
    model.on("RootCause", cause("design"))

    stages = run(JOIN)

    done = stages[-1]
    assert after_first_proof(stages) == [
        *("rca_analyzing", "designer_retrying", "validator_retrying", "validator_complete", "completed")
    ]
    assert (done.proof.verdict, done.retry_count, done.lab.title) == ("passed", 1, "The harbour office")
    assert done.proof.lab_hash == done.lab.content_hash()
    failed = next(work.proof for work in stages if work.proof)
    assert "area" in failed.diagnosis[0].message
    assert failed.diagnosis[0].message in model.asked("RootCause")[0].prompt
    assert "Put both ends in area 0." in model.asked("Design")[1].prompt
    assert len(model.asked("Words")) == 1


def test_a_wrong_guide_step_is_caught_and_mended_by_the_author(model):
    model.on("Design", join(steps=[ospf(2, area=1)]))
    model.on("RootCause", cause("instructions"))
    right = {"id": "own", "goal": join()["tasks"][0]["goal"], "hint": "", "steps": join()["tasks"][0]["steps"]}
    model.on("Mend", {"tasks": [right | {"verify": []}]})

    stages = run(JOIN)

    assert after_first_proof(stages)[:3] == ["rca_analyzing", "author_retrying", "validator_retrying"]
    assert (stages[-1].proof.verdict, len(model.asked("Design"))) == ("passed", 1)
    assert "area 1" not in stages[-1].draft_lab_guide.markdown


def test_a_task_that_demands_nothing_is_the_objectives_fault_and_gains_a_check(model):
    idle = check("ping", "PC1", to="192.168.1.1")
    model.on("Design", join(checks=[idle]), join(checks=[idle, NEIGHBOURS], goal="Make R2 a neighbour of R1."))
    model.on("RootCause", cause("objectives"))

    stages = run(JOIN)

    assert (after_first_proof(stages)[1], stages[-1].proof.verdict) == ("designer_retrying", "passed")
    assert (stages[-1].lab.tasks[0].goal, len(model.asked("Words"))) == ("Make R2 a neighbour of R1.", 2)


def test_a_check_that_is_itself_wrong_is_replaced(model):
    wrong, right = (check("ping", "PC1", to=address) for address in ("192.168.2.77", "192.168.2.10"))
    model.on("Design", join(checks=[NEIGHBOURS, wrong]), join(checks=[NEIGHBOURS, right]))
    model.on("RootCause", cause("objectives"))

    done = run(JOIN)[-1]

    assert (done.proof.verdict, done.retry_count, len(model.asked("Design"))) == ("passed", 1, 2)
    assert not [row for row in done.requirements if row.is_missed]


def test_a_failed_check_of_a_value_from_the_request_may_not_be_replaced(model):
    stated, other = (check("ping", "PC1", to=address) for address in ("192.168.2.77", "192.168.2.10"))
    model.on("Design", join(checks=[NEIGHBOURS, stated]), join(checks=[NEIGHBOURS, other]))
    model.on("RootCause", cause("objectives"))

    done = run(JOIN, request="It must reach 192.168.2.77", max_retries=1)[-1]

    assert "loses the check 'PC1 reaches 192.168.2.77'" in model.asked("Design")[2].prompt
    assert done.proof.verdict == "failed"


@pytest.mark.parametrize(
    ("easier", "told"),
    [
        (join(area=1, checks=[check("ospf-interface", "R2", interface="Gi0/0")]), "loses the check"),
        (join(checks=[NEIGHBOURS, check("ping", "PC1", to="PC2", succeeds="false")]), "loses the check 'PC1 reaches"),
        (join(id="another"), "drops the task own"),
    ],
)
def test_a_repair_that_asks_less_of_the_lab_is_refused(model, easier, told):
    model.on("Design", join(area=1), easier)
    model.on("RootCause", cause("objectives"))
    start = Work(blueprint=JOIN, max_retries=1)
    stages = []
    for work in Pipeline(validator=prove_once).stages(start):
        stages.append(work)
        if work.status == "validator_retrying":
            break

    assert told in model.asked("Design")[2].prompt
    assert stages[-1].lab == stages[-2].lab
    assert any("changed nothing" in message and told in message for message in said(stages))


def test_a_model_that_goes_down_leaves_the_failed_lab_and_its_diagnosis(model):
    model.on("Design", join(area=1))
    model.on("RootCause", Fail(529))

    stages = run(JOIN)

    assert (after_first_proof(stages), stages[-1].retry_count) == (["rca_analyzing", "completed"], 0)
    assert "can't repair" in said(stages)[-3]
    assert "area" in said(stages)[-2]


def test_nothing_is_repaired_when_repair_is_off(model):
    model.on("Design", join(area=1))

    stages = run(JOIN, enable_rca=False)

    assert (after_first_proof(stages), stages[-1].proof.verdict) == (["completed"], "failed")


def test_with_no_model_a_failed_lab_ends_with_the_diagnosis():
    def forgetful(blueprint, seed):
        whole = compose(blueprint, seed)
        last = whole.draft.tasks[-1]
        tasks = [last.model_copy(update={"steps": last.steps[:1]})]
        return replace(whole, draft=whole.draft.model_copy(update={"tasks": tasks}))

    stages = list(Pipeline(composer=forgetful).stages(Work(blueprint=asked("static-routing"))))

    diagnosis = stages[-1].validation_result.diagnosis
    assert (after_first_proof(stages), stages[-1].proof.verdict) == (["completed"], "failed")
    assert diagnosis[0].message in said(stages)[-2]

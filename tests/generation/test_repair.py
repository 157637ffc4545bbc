import pytest

from tests.generation.scripts import JOIN_SPEC, cause, check, drawn, join, ospf, prove_once, run, said, spec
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

    stages = run(JOIN_SPEC)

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
    model.on("Design", join(steps=[ospf("R2", "R1", "PC2", area=1)]))
    model.on("RootCause", cause("instructions"))
    right = {"id": "own", "goal": join()["tasks"][0]["goal"], "hint": "", "steps": join()["tasks"][0]["steps"]}
    model.on("Mend", {"tasks": [right | {"verify": []}]})

    stages = run(JOIN_SPEC)

    assert after_first_proof(stages)[:3] == ["rca_analyzing", "author_retrying", "validator_retrying"]
    assert (stages[-1].proof.verdict, len(model.asked("Design"))) == ("passed", 1)
    assert "area 1" not in stages[-1].draft_lab_guide.markdown


def test_a_task_that_demands_nothing_is_the_objectives_fault_and_gains_a_check(model):
    idle = check("ping", "PC1", to="{{R1 to PC1: address}}")
    model.on("Design", join(checks=[idle]), join(checks=[idle, NEIGHBOURS], goal="Make R2 a neighbour of R1."))
    model.on("RootCause", cause("objectives"))

    stages = run(JOIN_SPEC)

    assert (after_first_proof(stages)[1], stages[-1].proof.verdict) == ("designer_retrying", "passed")
    assert (stages[-1].lab.tasks[0].goal, len(model.asked("Words"))) == ("Make R2 a neighbour of R1.", 2)


def test_a_repair_may_renumber_the_network_but_not_cut_a_cable(model):
    recabled = drawn("R1-R2", "R2-PC1", "R1-PC2")
    reordered = drawn("R1-PC1", "R2-PC2", "R1-R2")
    checks = [NEIGHBOURS, check("ospf-interface", "R2", interface="{{R2 to R1: port}}")]
    model.on("Design", join(area=1, checks=checks), join(checks=checks) | recabled, join(checks=checks) | reordered)
    model.on("RootCause", cause("design"))

    done = run(JOIN_SPEC)[-1]

    assert "removes the cable between PC1 and R1" in model.asked("Design")[2].prompt
    assert (done.proof.verdict, done.lab.tasks[0].checks[1].interface) == ("passed", "GigabitEthernet0/1")


@pytest.mark.parametrize(
    ("easier", "told"),
    [
        (join(area=1, checks=[check("ospf-interface", "R2", interface="{{R2 to R1: port}}")]), "loses the check"),
        (join(checks=[NEIGHBOURS, check("ping", "PC1", to="PC2", succeeds="false")]), "loses the check 'PC1 reaches"),
        (join(id="another"), "drops the task own"),
    ],
)
def test_a_repair_that_asks_less_of_the_lab_is_refused(model, easier, told):
    model.on("Design", join(area=1), easier)
    model.on("RootCause", cause("objectives"))
    start = Work(spec=JOIN_SPEC, max_retries=1)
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

    stages = run(JOIN_SPEC)

    assert (after_first_proof(stages), stages[-1].retry_count) == (["rca_analyzing", "completed"], 0)
    assert "can't repair" in said(stages)[-3]
    assert "area" in said(stages)[-2]


def test_nothing_is_repaired_when_repair_is_off(model):
    model.on("Design", join(area=1))

    stages = run(JOIN_SPEC, enable_rca=False)

    assert (after_first_proof(stages), stages[-1].proof.verdict) == (["completed"], "failed")


def test_with_no_model_a_failed_lab_ends_with_the_diagnosis():
    def forgetful(spec, seed):
        lab = compose(spec, seed)
        last = lab.tasks[-1]
        return lab.model_copy(update={"tasks": [last.model_copy(update={"steps": last.steps[:1]})]})

    stages = list(Pipeline(designer=forgetful).stages(Work(spec=spec(topics=["static-routing"]))))

    diagnosis = stages[-1].validation_result.diagnosis
    assert (after_first_proof(stages), stages[-1].proof.verdict) == (["completed"], "failed")
    assert diagnosis[0].message in said(stages)[-2]

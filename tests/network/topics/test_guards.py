from dataclasses import replace

from benchmarks.gradings import lab_for
from tests.bench import blueprint, composed
from vector_app.network.formats.guide import render_guide
from vector_app.network.grading.marking import divisible
from vector_app.network.topics import compose
from vector_app.network.topics.composer.steps import configure


def of_type(checks, kind):
    return [check for check in checks if check.type == kind]


def test_unfiltered_traffic_earns_no_part_of_a_task():
    [task] = [task for task in composed("rip").tasks if of_type(task.checks, "unfiltered")]
    assert of_type(divisible(task), "unfiltered") == []


def test_a_policy_is_the_only_judge_of_its_labs_lists():
    assert of_type(composed("ospf").checks, "unfiltered")
    assert of_type(composed("ospf acl-extended").checks, "unfiltered") == []


def test_a_provider_is_held_unchanged_wherever_the_guide_says_so():
    for topic in ("default-route", "nat", "ospf"):
        lab = composed(topic)
        assert bool(of_type(lab.baseline, "unchanged")) == ("Leave it as it is" in " ".join(lab.preconfigured))


def test_a_provider_that_a_task_is_on_may_be_changed():
    composition = compose(blueprint("default-route"))
    [provider], [task] = composition.network.providers, composition.draft.tasks
    task = task.model_copy(update={"steps": [*task.steps, configure(provider, "ip domain name isp.example")]})
    lab = replace(composition, draft=composition.draft.model_copy(update={"tasks": [task]})).lab
    assert of_type(lab.baseline, "unchanged") == []


def test_a_privilege_level_that_the_text_gives_is_allowed():
    lab = lab_for("router passwords. Type this on R1:\nline vty 0 4\n privilege level 15")
    assert {check.every_line for check in of_type(lab.checks, "enable")} == {False}


def test_an_advanced_guide_tells_what_only_the_lab_knows():
    assert "ip link set eth0 address MAC" in render_guide(composed("port-security", level="advanced"), None)
    assert "refuse Telnet: 0 to 4, and any that you add" in render_guide(composed("ssh", level="advanced"), None)


def test_the_text_says_that_a_routers_own_addresses_are_not_graded():
    [goal] = [task.goal for task in composed("acl-extended", level="advanced").tasks if "may not open" in task.goal]
    assert "a router's own addresses may go either way" in goal

"""Which wrong answers are made, and which are taken to be right too. Nothing is run."""

import pytest

from benchmarks.wrong_answers import Case
from vector_app.network.grading.wrong_answers.effects import EFFECTS
from vector_app.network.grading.wrong_answers.oracle import Oracle
from vector_app.network.grading.wrong_answers.rules import rules
from vector_app.network.grading.wrong_answers.selection import Selection
from vector_app.network.ios.offline import Rehearsal, solved_configs
from vector_app.network.lab.lab import Lab

START = [
    "interface Gi0/0",
    " ip address 10.0.12.1 255.255.255.252",
    "interface Gi0/1",
    " ip address 10.0.12.5 255.255.255.252",
]
OSPF = "router ospf 1\nnetwork 10.0.12.0 0.0.0.3 area 0"
LIST = "ip access-list standard ADMIN\npermit 10.1.1.0 0.0.0.255\nline vty 0 4\naccess-class ADMIN in"


def lab_of(goal, lines, devices=("R1",)):
    steps = [{"device": name, "commands": f"enable\nconfigure terminal\n{lines}\nend"} for name in devices]
    checks = [{"type": "config", "device": "R1", "line": "hostname R1"}]
    return Lab.model_validate(
        {
            "title": "A lab",
            "topology": {
                "devices": [{"name": "R1", "kind": "router"}, {"name": "R2", "kind": "router"}],
                "links": ["R1 Gi0/0 -- R2 Gi0/0", "R1 Gi0/1 -- R2 Gi0/1"],
            },
            "configs": {"R1": START},
            "tasks": [{"id": "task", "title": "A task", "goal": goal, "steps": steps, "checks": checks}],
        }
    )


def typed(candidate):
    return [(step.device, line.strip()) for step in candidate.steps for line in step.commands]


def having(selection, *lines):
    """The candidate that types these on R1, and changes least."""
    found = [each for each in selection.candidates if {("R1", line) for line in lines} <= set(typed(each))]
    assert found, f"no wrong answer has {lines}"
    return min(found, key=lambda each: len(each.answer.edits))


def judged(goal, solution, *lines):
    lab = lab_of(goal, solution)
    selection = Selection(lab)
    oracle, candidate = Oracle(lab, selection.script, selection.solved), having(selection, *lines)
    return oracle.excuse(candidate), oracle.must_score_100(candidate)


@pytest.mark.parametrize(
    ("solution", "wrong"),
    [
        ("ip route 10.1.1.0 255.255.255.0 10.0.12.2", ["ip route 10.1.0.0 255.255.254.0 10.0.12.2"]),
        ("ip route 10.1.1.0 255.255.255.0 10.0.12.2", ["ip route 10.1.2.0 255.255.255.0 10.0.12.2"]),
        ("IP ROUTE 10.1.1.0 255.255.255.0 10.0.12.2", ["ip route 10.1.1.0 255.255.255.0 Null0"]),
        ("ena sec Cedar72", ["enable password Cedar72"]),
        ("enable secret Cedar72", ["enable secret cEDAR72"]),
        ("int Gig 0/0\nip ospf cost 50", ["interface GigabitEthernet 0/1"]),
        ("interface Gi0/0\nip access-group 10 in", ["ip access-group 10 out"]),
        (LIST, ["ip access-list standard ADMINx", "access-class ADMINx in"]),
        (LIST, ["ip access-list standard ADMIN", "access-class ADMINx in"]),
        (LIST, ["permit 10.1.1.0 0.0.0.255", "permit any"]),
        (LIST, ["line vty 0"]),
        ("hostname A\nend\nconf t\nhostname B\nend\nwrite", ["write memory"]),
    ],
)
def test_a_solution_gives_its_near_misses_however_it_is_abbreviated(solution, wrong):
    assert having(Selection(lab_of("Do it.", solution)), *wrong).changed


def test_a_value_is_changed_at_one_end_and_at_both_and_a_step_goes_to_another_device():
    key = "ip ospf message-digest-key {} md5 Raven"
    selection = Selection(lab_of("Do it.", f"interface Gi0/0\n{key.format(1)}", devices=("R1", "R2")))
    holders = [[device for device, line in typed(each) if line == key.format(2)] for each in selection.candidates]
    assert {tuple(devices) for devices in holders} == {(), ("R1",), ("R2",), ("R1", "R2")}
    assert any(each.answer.typed_on == "R2" for each in Selection(lab_of("Do it.", OSPF)).candidates)


@pytest.mark.parametrize("kind", ["build", "troubleshoot"])
def test_each_answer_is_accepted_by_the_console_and_leaves_configs_of_its_own(kind):
    lab = Case(1, "nat", kind).lab()
    seen = [solved_configs(lab)]
    for candidate in Selection(lab).candidates[len(lab.tasks) :]:
        rehearsal = Rehearsal(lab.topology, lab.configs, candidate.steps)
        assert not rehearsal.rejected
        assert rehearsal.configs() not in seen
        seen.append(rehearsal.configs())
    assert len(seen) > 10


def test_a_sample_says_that_it_is_one_repeats_and_leaves_out_every_task():
    lab = Case(1, "ospf", "build").lab()
    sample = Selection(lab, most=20)
    assert (len(sample.candidates), Selection(lab).sampled_from) == (20, None)
    assert sample.sampled_from > 20
    assert sample.fingerprint() == Selection(lab, most=20).fingerprint() != Selection(lab, most=21).fingerprint()
    assert [each.answer.task for each in sample.candidates[: len(lab.tasks)]] == [task.id for task in lab.tasks]


def test_a_value_is_open_only_while_the_text_does_not_give_it():
    assert judged("Run OSPF on 1 link.", OSPF, "router ospf 2") == ("The learner is never told `1`.", True)
    assert judged("Run OSPF with process ID 1.", OSPF, "router ospf 2") == ("", False)
    renamed = ["ip access-list standard ADMINx", "access-class ADMINx in"]
    assert judged("Let only 10.1.1.0/24 in.", LIST, *renamed) == ("The learner is never told `ADMIN`.", True)
    assert judged("Use a list named `ADMIN`.", LIST, *renamed) == ("", False)


def test_a_name_that_is_changed_in_only_one_of_its_places_is_wrong():
    half_renamed = ["ip access-list standard ADMIN", "access-class ADMINx in"]
    assert judged("Let only 10.1.1.0/24 in.", LIST, *half_renamed) == ("", False)


@pytest.mark.parametrize(
    ("goal", "solution", "wrong"),
    [
        (
            "Summarise the LANs.",
            "ip route 10.1.0.0 255.255.252.0 10.0.12.2",
            "ip route 10.1.0.0 255.255.248.0 10.0.12.2",
        ),
        ("Accept every route.", "ip prefix-list A permit 0.0.0.0/0 le 32", "ip prefix-list A permit 0.0.0.0/0 le 31"),
        ("Guard every vty line.", LIST, "line vty 0 3"),
        (
            "Use area 49.0001, and ID 0000.0000.0001.",
            "router isis\nnet 49.0001.0000.0000.0001.00",
            "net 49.0001.0000.0000.0009.00",
        ),
        ("Lease for a day and a half.", "ip dhcp pool A\nlease 1 12", "lease 1 13"),
        ("Let HTTPS in.", "access-list 100 permit tcp any any eq 443", "access-list 100 permit tcp any any eq 444"),
        ("Say what is at the far end.", "interface Gi0/0\ndescription To R2", "description Something else"),
    ],
)
def test_a_value_that_must_be_worked_out_is_not_open(goal, solution, wrong):
    assert judged(goal, solution, wrong) == ("", False)


def test_another_wildcard_is_right_only_if_it_enables_the_same_interfaces_and_none_was_asked_for():
    excuse, must_score_100 = judged("Run OSPF on Gi0/0.", OSPF, "network 10.0.12.0 0.0.0.1 area 0")
    assert ("same-ospf-interfaces" in excuse, must_score_100) == (True, True)
    assert judged("Run OSPF on Gi0/0.", OSPF, "network 10.0.12.0 0.0.0.7 area 0") == ("", False)
    assert judged("Use each subnet's own wildcard.", OSPF, "network 10.0.12.0 0.0.0.1 area 0") == ("", False)


def test_each_rule_is_well_formed():
    for excuse in rules().excuses:
        assert excuse.same in ("", *EFFECTS)
        assert excuse.missing or excuse.extra
    assert all(choice.line.groups >= 1 for choice in rules().choices)
    names = [excuse.name for excuse in rules().excuses]
    assert len(names) == len(set(names))


def test_a_ticket_may_be_fixed_by_other_routes_only_if_every_path_still_arrives():
    def excused(kind, topic, mistake):
        lab = Case(1, topic, kind).lab()
        selection = Selection(lab)
        oracle = Oracle(lab, selection.script, selection.solved)
        return {bool(oracle.excuse(each)) for each in selection.candidates if mistake(each.answer)}

    def is_default(answer):
        return answer.mistake == "a default route for a named one"

    def leaves_the_old_route(answer):
        return answer.mistake == "a line dropped" and answer.edits[0].line.removes

    assert True in excused("troubleshoot", "static-routing", is_default)
    assert excused("build", "static-routing", is_default) == {False}
    assert excused("troubleshoot", "default-route", leaves_the_old_route) == {False}
    assert excused("troubleshoot", "static-routing", lambda answer: answer.mistake == "a route to Null0") == {False}

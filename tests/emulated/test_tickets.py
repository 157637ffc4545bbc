"""A ticket's points depend on its own fault alone."""

import re

import pytest

from tests.bench import TWO_OFFICES, composed, playing
from vector_app.network.blueprint.statements import state
from vector_app.network.formats.guide import render_guide
from vector_app.network.grading.proof import prove
from vector_app.network.lab.file import dump_lab, load_lab, parse_lab
from vector_app.network.lab.results import ProblemKind, Verdict
from vector_app.network.lab.tasks import Fault, Step, Task
from vector_app.network.topics import TOPICS, compose
from vector_app.planning import plan

PING = {"type": "ping", "device": "PC1", "to": "PC2"}
ROUTE = "ip route 192.168.2.0 255.255.255.0 10.0.12.2"
FILTER = ["interface Gi0/1", "ip access-group 101 out"]


def on(device, *lines):
    return Step(device=device, commands=["enable", "configure terminal", *lines, "end"])


def ticket(name, plant, fix, *checks):
    fault = Fault(kind=name, cause="It was changed.", steps=[plant])
    return Task(id=name, title=name, goal="PC1 has trouble.", steps=[fix], checks=checks or [PING], fault=fault)


NO_ROUTE = ticket("no-route", on("R1", f"no {ROUTE}"), on("R1", ROUTE))
PORT_SHUT = ticket("port-shut", on("R2", "interface Gi0/1", "shutdown"), on("R2", "interface Gi0/1", "no shutdown"))


def two_offices(*tickets, to_build=()):
    """Working, but for the faults and the tasks that are left to build."""
    lab = load_lab(TWO_OFFICES)
    configs = {name: list(lines) for name, lines in lab.configs.items()}
    configs["R2"] += ["access-list 101 deny tcp any any eq 80", "access-list 101 permit ip any any"]
    done = [step for task in lab.tasks if task.id not in to_build for step in task.steps]
    for step in [*done, *(step for each in tickets for step in each.fault.steps)]:
        configs[step.device] += step.commands[2:-1]
    tasks = [*(task for task in lab.tasks if task.id in to_build), *tickets]
    return parse_lab(dump_lab(lab.model_copy(update={"configs": configs, "tasks": tasks})))


def with_faults(topics, *kinds, **details):
    return composed(topics, *(state("lab.fault", kind) for kind in kinds), kind="troubleshoot", **details)


def cured(bench):
    return {task.task for task in bench.grade().tasks if task.passed}


def failing(result, task):
    return {check.check for check in result.checks if check.task == task and not check.passed}


def earns_exactly_its_points(lab, fixed):
    with playing(lab) as bench:
        bench.solve(fixed)
        result = bench.grade()
    assert [task.task for task in result.tasks if task.passed] == [each.id for each in fixed]
    assert (result.points, result.score) == (len(fixed), round(100 * len(fixed) / len(lab.tasks)))


def test_two_tickets_of_three_score_67():
    lab = composed("vlan trunk", state("lab.fault_count", 3), kind="troubleshoot", level="advanced")
    earns_exactly_its_points(lab, [lab.tasks[0], lab.tasks[2]])


@pytest.mark.full
@pytest.mark.parametrize("topic", TOPICS)
def test_any_subset_of_tickets_earns_exactly_its_points(topic):
    lab = composed(topic, kind="troubleshoot", level="intermediate", seed=2)
    fixed = set()
    with playing(lab) as bench:
        typist, at_start = bench.network.typist(), bench.grade()
        assert at_start.score == 0
        for turn in range(1, 2 ** len(lab.tasks)):
            # In the order of a Gray code, each subset is one fix or one fault away from the last.
            ticket = lab.tasks[(turn & -turn).bit_length() - 1]
            for step in ticket.fault.steps if ticket.id in fixed else ticket.steps:
                typist.type(step)
            fixed ^= {ticket.id}
            result = bench.grade()
            assert ({task.task for task in result.tasks if task.passed}, result.points) == (fixed, len(fixed))
            if len(fixed) == len(lab.tasks) - 1:
                # What a fault does by itself is what its ticket reports, so the other faults must hide none of it.
                (left,) = {task.id for task in lab.tasks} - fixed
                assert failing(result, left) <= failing(at_start, left)


@pytest.mark.full
@pytest.mark.parametrize(
    "request_text",
    [
        "Configure OSPF, and there are two faults in the addressing to find and fix",
        "Build VLANs and trunks, then troubleshoot DHCP",
        "Implement standard ACLs and troubleshoot OSPF with an area mismatch",
    ],
)
def test_a_request_for_tasks_and_tickets_gives_a_lab_whose_halves_are_marked_apart(request_text):
    lab = compose(plan(request_text).blueprint).lab
    assert prove(lab).problems == []
    for half in (lab.tickets, lab.tasks_to_build):
        earns_exactly_its_points(lab, half)


@pytest.mark.full
@pytest.mark.parametrize(
    ("topics", "kinds", "usual", "instead"),
    [
        ("trunk", ["both-dynamic-auto", "wrong-vlan"], r"mode trunk", "mode dynamic desirable"),
        ("trunk", ["vlan-not-allowed", "access-port-shut"], r"allowed vlan (?=\d)", "allowed vlan add "),
        ("ospf", ["missing-network", "passive-link"], r"(network \S+)\.0 0.0.0.255", r"\1.1 0.0.0.0"),
        ("static-routing", ["missing-route", "interface-shut"], r"(ip route .*)", r"\1 5"),
        ("fhrp", ["wrong-priority", "group-mismatch"], r"priority \d+", "priority 200"),
        ("stp", ["root-priority-lost", "no-portfast"], r"priority \d+", "priority 0"),
    ],
)
def test_a_fix_that_is_not_the_guides_earns_its_points_while_another_fault_remains(topics, kinds, usual, instead):
    lab = with_faults(topics, *kinds)
    first = lab.tasks[0]
    steps = [
        Step(device=step.device, commands=[re.sub(usual, instead, line) for line in step.commands])
        for step in first.steps
    ]
    assert steps != first.steps
    with playing(lab) as bench:
        bench.solve([first.model_copy(update={"steps": steps})])
        assert (cured(bench), bench.score()) == ({first.id}, 50)
        bench.solve(lab.tasks[1:])
        assert bench.score() == 100


def test_ospf_that_is_built_again_from_the_guide_earns_full_marks():
    lab = with_faults("ospf", "area-mismatch", "missing-network", routers=3)
    with playing(lab) as bench:
        for router in ("R1", "R2", "R3"):
            bench.configure(router, "no router ospf 1\nrouter ospf 7\nnetwork 0.0.0.0 255.255.255.255 area 0")
        assert (len(cured(bench)), bench.score()) == (2, 67)
        for router, port in (("R1", "Gi0/1"), ("R2", "Gi0/2"), ("R3", "Gi0/1")):
            bench.configure(router, f"router ospf 7\npassive-interface {port}")
        assert bench.score() == 100


def test_another_right_fix_earns_its_points_and_a_wrong_one_none_while_a_second_fault_hides_both():
    with playing(two_offices(NO_ROUTE, PORT_SHUT)) as bench:
        bench.configure("R1", "ip route 192.168.3.0 255.255.255.0 10.0.12.2")
        assert cured(bench) == set()
        bench.configure("R1", "ip route 0.0.0.0 0.0.0.0 10.0.12.2")
        assert cured(bench) == {"no-route"}
        assert bench.network.nodes["R2"].running.interfaces["GigabitEthernet0/1"].shutdown


def test_a_fault_that_another_masks_earns_nothing():
    refused = {"type": "connect", "device": "PC1", "to": "PC2", "port": 80, "succeeds": False}
    unfiltered = ticket("unfiltered", on("R2", "interface Gi0/1"), on("R2", *FILTER), refused)
    with playing(two_offices(unfiltered, NO_ROUTE)) as bench:
        assert bench.score() == 0
        bench.configure("R1", "interface Gi0/0\ndescription to R2")
        assert bench.score() == 0
        bench.solve([unfiltered])
        assert cured(bench) == {"unfiltered"}


def test_a_failed_try_at_one_ticket_and_a_changed_password_cost_another_nothing():
    with playing(two_offices(NO_ROUTE, PORT_SHUT)) as bench:
        bench.solve([NO_ROUTE])
        bench.configure("R2", "interface Gi0/1\nip address 192.168.9.1 255.255.255.0")
        assert cured(bench) == {"no-route"}
        bench.configure("R2", "enable secret mine\ninterface Gi0/1\nip address 192.168.2.1 255.255.255.0")
        assert cured(bench) == {"no-route"}


def test_a_port_that_is_still_err_disabled_is_not_cured():
    lab = with_faults("stp", "bpduguard-on-uplink", "no-portfast")
    (fix,) = lab.tasks[0].steps
    with playing(lab) as bench:
        assert cured(bench) == set()
        bench.configure(fix.device, "\n".join(fix.commands[2:4]))
        assert cured(bench) == set()
        bench.solve(lab.tasks[:1])
        assert cured(bench) == {"ticket-1"}


def test_a_right_route_that_is_added_beside_the_wrong_one_cures_nothing():
    lab = with_faults("default-route", "wrong-default-next-hop")
    (fix,) = lab.tasks[0].steps
    with playing(lab) as bench:
        bench.configure(fix.device, fix.commands[-2])
        assert bench.score() == 0
        bench.solve()
        assert bench.score() == 100


def test_a_fix_that_breaks_the_design_loses_marks():
    with playing(two_offices(NO_ROUTE, PORT_SHUT)) as bench:
        bench.solve()
        bench.configure("R2", "interface Gi0/1\nip address 192.168.2.2 255.255.255.0")
        bench.run("PC2", "ip route replace default via 192.168.2.2")
        assert (cured(bench), bench.score()) == ({"no-route", "port-shut"}, 67)


def test_the_proof_refuses_a_ticket_that_another_fix_cures():
    both = PORT_SHUT.model_copy(update={"steps": [*PORT_SHUT.steps, *NO_ROUTE.steps]})
    problems = prove(two_offices(NO_ROUTE, both)).problems
    assert [(problem.kind, problem.task) for problem in problems] == [(ProblemKind.ENTANGLED, "no-route")]


def test_tasks_and_tickets_in_one_lab_are_proven_and_marked_apart():
    lab = two_offices(PORT_SHUT, to_build=["routes"])
    proof = prove(lab)
    assert proof.verdict is Verdict.PASSED
    guide = render_guide(lab, proof)
    assert all(heading in guide for heading in ("## Tasks and tickets", "### Task 1: ", "### Ticket 2: "))
    assert (ROUTE in guide, "no shutdown" in guide) == (True, False)
    for task in lab.tasks:
        earns_exactly_its_points(lab, [task])
    with playing(lab) as bench:
        bench.network.typist().type(lab.tasks[0].steps[0])
        assert bench.grade().points == 0.5

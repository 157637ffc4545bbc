"""Which requests leave the addressing plan to the learner."""

import pytest

from tests.leaks import leaks
from vector_app.generation.author.audit import Audit
from vector_app.network.formats.diagram import render_svg
from vector_app.network.formats.guide import render_guide, render_solution
from vector_app.network.grading.contract import unbound, untold
from vector_app.network.topics import compose
from vector_app.planning import plan


def composition(text, seed=0):
    return compose(plan(text).blueprint, seed)


@pytest.mark.parametrize(
    "text",
    [
        "a subnetting lab",
        "subnetting: Engineering needs 300 hosts, Sales 120, HR 40",
        "Subnet 192.168.5.0/24 into four equal subnets, the first on G0/0 and the second on G0/1 of one router",
        "Subnetting on 2 routers. All PCs must ping each other",
        "Subnetting with 2 switches and management addresses",
        "OSPF on 3 routers with loopbacks, from 10.4.0.0/22. Make them work out the subnets themselves",
        "VLSM for LANs of 100, 20 and 20 hosts, largest first with no gaps",
    ],
)
@pytest.mark.parametrize("seed", [0, pytest.param(3, marks=pytest.mark.full)])
def test_the_plan_is_withheld_from_all_but_the_solution(text, seed):
    made = composition(text, seed)
    lab = made.lab

    assert lab.choices
    assert [row for row in made.requirements() if row.is_missed] == []
    assert [*unbound(lab), *untold(lab)] == []
    assert leaks(lab, f"{render_guide(lab, None)} {render_svg(lab)} {lab.configs} {[*map(str, lab.checks)]}") == []
    assert all(f"| {choice.address} |" in render_solution(lab, None) for choice in lab.choices)


def test_an_address_that_the_request_states_is_given_and_graded_exactly():
    lab = composition("Subnetting on 2 routers, R1's LAN is 10.1.1.0/25").lab

    assert "R1 Gi0/1 is up with 10.1.1.1/25 as its primary address" in map(str, lab.checks)
    assert "| R1 | Gi0/1 | 10.1.1.1/25 |" in render_guide(lab, None)
    assert "| R2 | Gi0/1 | ? |" in render_guide(lab, None)


@pytest.mark.parametrize(
    "text",
    [
        "IPv4 addressing",
        "Subnetting with LANs 10.1.1.0/25 and 10.1.1.128/26",
        "VLSM for LANs of 100 and 20 hosts, but give them the addresses",
        "Troubleshoot subnetting",
    ],
)
def test_otherwise_the_table_gives_the_plan(text):
    made = composition(text)
    assert (made.lab.choices, [row for row in made.requirements() if row.is_missed]) == ([], [])


def test_a_lab_that_cannot_do_without_its_plan_says_so():
    made = composition("VLSM and DHCP")
    [row] = [row for row in made.requirements() if row.is_missed]
    assert (made.lab.choices, row.quote, row.state) == ([], "VLSM", "not_kept")


def test_a_models_words_may_not_give_the_plan_away():
    lab = composition("a subnetting lab").lab
    retold = lab.model_copy(update={"scenario": f"Sales lives in {lab.choices[0].address.network}."})

    assert list(Audit(lab).of(lab)) == []
    assert ["gives away the address or subnet" in objection for objection in Audit(lab).of(retold)] == [True]

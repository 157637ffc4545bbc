"""A request for a test gets no commands, whatever its level."""

import pytest

from vector_app.network.topics import compose
from vector_app.planning import plan


def shows(text):
    return compose(plan(text).blueprint).lab.shows


@pytest.mark.parametrize(
    "text",
    [
        "A beginner exam on static routes",
        "static routing test",
        "A test on VLANs for first years",
        "Test on VLANs",
        "VLAN quiz, easy",
        "An end of unit assessment covering RIP",
        "Practical exam: OSPF\n\nOSPF on two routers.",
        "Week 6 test\n\nStatic routes on two routers.",
        "Midterm for NET-101 with VLANs and trunks",
        "I want to test my students on DHCP",
        "quiz me on VLANs",
        "a 30 minute test with static routes. Students must test connectivity at the end",
        "A mock CCNA exam about NAT",
        "OSPF skills check",
        "a final on RIP",
        "Assess their understanding of trunks",
        "I need a VLAN lab for an exam",
        "Make a short test where students configure RIP",
    ],
)
def test_a_test_gives_only_its_requirements(text):
    assert shows(text) == "requirements"


@pytest.mark.parametrize(
    "text",
    [
        "Static routes, then test connectivity",
        "Configure and test static routes",
        "Static routes on two routers. Test with ping.",
        "Static routes. Finish with a ping test.",
        "Static routes, which they configure and then test.",
        "Static routes. Test on PC1 that PC2 answers.",
        "HSRP with a failover test",
        "VLAN 10 named TEST and VLAN 20 named EXAMS",
        "VLANs to prepare for the CCNA exam",
        "exam prep on VLANs",
        "I have a test tomorrow, teach me VLANs",
        "A VLAN lesson, not an exam",
        "A VLAN test, step by step",
        "An exam on RIP, but give them the commands",
    ],
)
def test_other_uses_of_the_words_and_an_outright_request_keep_the_commands(text):
    assert shows(text) == "commands"


def test_a_test_with_hints_has_them():
    assert shows("A quiz on VLANs, with hints") == "hints"

"""What every topic's faults and tickets must be, whichever of them a seed draws."""

import re
from functools import cache

import pytest

from tests.bench import blueprint, composed
from vector_app.network.blueprint.statements import state
from vector_app.network.topics import TOPICS, compose


@cache
def tickets(topic):
    """Every ticket that the topic could raise in its usual network."""
    network = compose(blueprint(topic, kind="troubleshoot"), seed=1).network
    return [fault.ticket for fault in TOPICS[topic].faults(network)]


@pytest.mark.parametrize("topic", TOPICS)
def test_a_topic_can_plant_at_least_three_kinds_of_fault(topic):
    assert len({ticket.fault.kind for ticket in tickets(topic)}) >= 3


@pytest.mark.parametrize("topic", TOPICS)
def test_a_ticket_gives_away_neither_the_cause_nor_a_command(topic):
    for ticket in tickets(topic):
        steps = (*ticket.steps, *ticket.fault.steps)
        lines = [line.strip().removeprefix("no ") for step in steps for line in step.commands]
        commands = [line for line in lines if " " in line]
        names = [ticket.fault.kind, ticket.fault.kind.replace("-", " ")]
        told = f"{ticket.title} {ticket.goal}"
        assert [secret for secret in (ticket.fault.cause, ticket.hint, *names, *commands) if secret in told] == []


@pytest.mark.parametrize("seed", range(4))
def test_two_tickets_about_channels_never_have_the_same_checks(seed):
    faults = [state("lab.fault", kind) for kind in ("member-shut", "member-missing")]
    first, second = composed("etherchannel", *faults, state("lab.fault_count", 2), kind="troubleshoot", seed=seed).tasks

    assert first.checks != second.checks


@pytest.mark.parametrize("topic", ["acl-standard", "acl-extended"])
def test_every_ticket_about_a_list_needs_some_traffic_stopped_so_deleting_the_list_cannot_close_it(topic):
    for ticket in tickets(topic):
        assert {getattr(check, "succeeds", True) for check in ticket.checks} == {True, False}, ticket.fault.kind


@pytest.mark.parametrize("topic", TOPICS)
def test_each_kind_of_fault_has_a_symptom_and_a_hint_of_its_own(topic):
    kinds = TOPICS[topic].words.faults.values()
    assert len({(words.ticket, words.sign) for words in kinds}) == len({words.hint for words in kinds}) == len(kinds)


@pytest.mark.parametrize("topic", TOPICS)
def test_no_two_tickets_of_a_lab_read_alike(topic):
    for seed in range(3):
        lab = composed(topic, kind="troubleshoot", level="advanced", seed=seed)
        for part in ("title", "goal", "hint"):
            assert len({getattr(ticket, part) for ticket in lab.tasks}) == len(lab.tasks)


@pytest.mark.parametrize("topic", TOPICS)
def test_a_hint_gives_away_neither_the_cause_nor_a_command(topic):
    for ticket in tickets(topic):
        lines = [line.strip() for step in ticket.steps for line in step.commands if " " in line.strip()]
        secrets = [ticket.fault.cause, ticket.fault.kind.replace("-", " "), *lines]
        assert [secret for secret in secrets if secret in ticket.hint] == []


def test_a_ticket_says_what_still_works_only_if_no_other_topic_could_have_broken_it():
    alone, beside = (
        composed("ospf", *(state("lab.fault", kind) for kind in kinds), kind="troubleshoot").tasks[0].goal
        for kinds in (["missing-network"], ["missing-network", "interface-shut"])
    )
    assert ("works locally" in alone, "works locally" in beside) == (True, False)


@pytest.mark.parametrize("topic", TOPICS)
def test_no_sign_vouches_for_every_device_since_another_fault_may_be_on_one(topic):
    signs = [words.sign for words in TOPICS[topic].words.faults.values()]
    assert [sign for sign in signs if re.search(r"\b(each|every|all the) (router|switch|device)", sign)] == []

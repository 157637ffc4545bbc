"""What every topic's faults and tickets must be, whichever of them a seed draws."""

from functools import cache

import pytest

from vector_app.network.lab.spec import Kind, Spec
from vector_app.network.topics import TOPICS, compose
from vector_app.network.topics.composer.layout import lay_out


@cache
def tickets(topic):
    """Every ticket that the topic could raise in its usual network."""
    site = lay_out(Spec(topics=[topic], kind=Kind.TROUBLESHOOT), seed=1, outline=None)
    return [trouble.ticket for trouble in TOPICS[topic].troubles(site)]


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
    options = {"fault_count": 2, "fault_kinds": ["member-shut", "member-missing"]}
    first, second = compose(Spec(topics=["etherchannel"], kind=Kind.TROUBLESHOOT, options=options), seed).tasks

    assert first.checks != second.checks


@pytest.mark.parametrize("topic", ["acl-standard", "acl-extended"])
def test_every_ticket_about_a_list_needs_some_traffic_stopped_so_deleting_the_list_cannot_close_it(topic):
    for ticket in tickets(topic):
        assert {getattr(check, "succeeds", True) for check in ticket.checks} == {True, False}, ticket.fault.kind

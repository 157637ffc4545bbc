"""What every topic's faults and tickets must be, whichever of them a seed draws."""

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

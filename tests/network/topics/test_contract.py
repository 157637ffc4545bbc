"""Every topic's text against its checks, in both directions."""

import pytest

from tests.bench import TWO_OFFICES, composed
from tests.network.topics.mixes import random_mix
from vector_app.network.grading.contract import Text, unbound, untold
from vector_app.network.lab.file import parse_lab
from vector_app.network.lab.spec import ImpossibleSpec, Kind
from vector_app.network.topics import TOPICS, compose

EXTRA_TASK = """\
  - id: extra
    title: One more thing
    goal: {goal}
    steps: [{{device: R1, commands: [enable, configure terminal, interface Gi0/0, ip ospf cost 77, end]}}]
    checks: [{{type: ospf-interface, device: R1, interface: Gi0/0{cost}}}]
baseline:"""


def breaches(lab):
    return [*unbound(lab), *untold(lab)]


@pytest.mark.parametrize("kind", list(Kind))
@pytest.mark.parametrize("topic", TOPICS)
def test_what_a_topic_states_is_checked_and_what_it_checks_was_stated(topic, kind):
    for seed, level in enumerate(["advanced", "beginner"]):
        assert breaches(composed(topic, kind=kind, level=level, seed=seed)) == []


@pytest.mark.full
@pytest.mark.parametrize("number", range(60))
def test_the_same_holds_for_a_mix_of_topics(number):
    try:
        lab = compose(random_mix(number), number).lab
    except ImpossibleSpec:
        return
    assert breaches(lab) == []


@pytest.mark.parametrize(
    ("goal", "cost", "found"),
    [
        ("Give Gi0/0 the cost 77.", ", cost: 77", None),
        ("Give Gi0/0 the cost 77.", "", "task extra states 77, and no check"),
        ("Make Gi0/0 dear.", ", cost: 77", "task extra checks for 77"),
    ],
)
def test_a_breach_is_found_in_either_direction(goal, cost, found):
    lab = parse_lab(TWO_OFFICES.read_text().replace("baseline:", EXTRA_TASK.format(goal=goal, cost=cost)))
    ours = [breach for breach in breaches(lab) if "extra" in breach]
    assert [breach.startswith(found) for breach in ours] == ([True] if found else [])


def test_a_value_counts_however_it_is_spelt():
    text = Text("Put three hosts in 10.1.2.0/25 on Gi0/1.")
    assert all(value in text for value in (3, "255.255.255.128", "0.0.0.127", "GigabitEthernet0/1", "10.1.2.0"))
    assert not any(value in text for value in (1, 2, "255.255.255.0", "GigabitEthernet0/10", "10.1.2.1"))

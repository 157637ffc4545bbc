"""A task of the Designer's lifts from the baseline only what it contradicts."""

import pytest

from vector_app.generation.designer import capabilities
from vector_app.generation.designer.baseline import STRICTNESS, SUBJECTS, standing_baseline
from vector_app.generation.designer.pairs import check_types
from vector_app.network.lab.checks import CHECK_TYPES
from vector_app.network.lab.spec import Spec
from vector_app.network.lab.tasks import Task
from vector_app.network.topics import compose


def test_the_designer_knows_every_type_of_check():
    told = {check["type"]: check for check in capabilities.checks()}

    assert len(told) == len(CHECK_TYPES)
    assert told.keys() == SUBJECTS.keys()
    for name, kind in check_types().items():
        assert vars(kind)["__doc__"], f"{name} does not say what it checks"
        assert set(SUBJECTS[name]) <= told[name]["fields"].keys()
    assert {field for check in told.values() for field in check["fields"]} >= STRICTNESS


@pytest.mark.parametrize(
    ("topic", "kind", "change", "is_lifted"),
    [
        ("vlan", "access-port", {"vlan": 77}, True),
        ("vlan", "access-port", {"vlan": 77, "interface": "GigabitEthernet0/23"}, False),
        ("trunk", "trunk", {"allowed": [77]}, False),
        ("stp", "root-bridge", {"device": "SW1"}, True),
        ("stp", "root-bridge", {"device": "SW1", "vlan": 77}, False),
        ("ebgp", "bgp-neighbor", {"present": False}, True),
        ("ssh", "ssh-login", {"password": "another"}, True),
        ("ssh", "ssh-login", {"privileged": False}, False),
        ("static-routing", "ping", {"succeeds": False}, True),
    ],
)
def test_only_a_check_that_is_contradicted_is_lifted(topic, kind, change, is_lifted):
    network = compose(Spec(given_topics=[topic], own_goals=["Change something"]))
    old = next(check for check in network.baseline if check.type == kind)
    steps = [{"device": old.device, "commands": "enable"}]
    task = Task(id="change", title="Change", goal="Change it.", steps=steps, checks=[old.model_copy(update=change)])

    assert (old not in standing_baseline(network, [task])) == is_lifted

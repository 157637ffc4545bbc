"""Requests that join several topics are proven, from their words."""

import pytest

from tests.planning.reading import read
from vector_app.network.grading.proof import prove
from vector_app.network.topics import compose

REQUESTS = {
    "edge": ("OSPF, BGP and NAT", {"ospf", "ebgp", "nat"}),
    "svis": ("Inter-VLAN routing with SVIs and a default route", {"inter-vlan", "default-route"}),
    "tickets": (
        "An advanced two-hour troubleshooting lab with 8 faults, in a company network that runs VLANs, DHCP, OSPF, "
        "NAT and ACLs.",
        {"vlan", "dhcp", "ospf", "nat", "acl-standard"},
    ),
}
SEEDS = [0, *(pytest.param(seed, marks=pytest.mark.full) for seed in range(1, 5))]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", REQUESTS)
def test_a_request_of_several_topics_is_kept_and_proven(name, seed):
    text, topics = REQUESTS[name]
    composition = compose(read(text).blueprint, seed)
    assert set(composition.lab.topics) >= topics
    assert [row for row in composition.requirements() if row.is_missed] == []
    assert prove(composition.lab).problems == []

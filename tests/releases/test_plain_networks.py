"""A request that names only a topic gets the network that it got in version 0.1.0."""

import json
import lzma

import pytest

from tests.bench import composed
from tests.releases.installation import FOLDER
from tests.releases.record import network_of

NETWORKS = json.loads(lzma.decompress((FOLDER / "0.1.0/plain-networks.json.xz").read_bytes()))
CHANGED = {"ospf-multi-area"}
"""Every router now has two LANs to summarise, as areas are drawn after the network is resolved."""


@pytest.mark.parametrize("topic", sorted(NETWORKS.keys() - CHANGED))
def test_a_plain_lab_keeps_its_released_cables_and_addresses(topic):
    assert network_of(composed(topic)) == NETWORKS[topic]

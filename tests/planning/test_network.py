"""What the built-in rules make of the devices, cables and addresses in a request."""

from pathlib import Path

import pytest
import yaml

from tests.planning.reading import stated
from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.planning.rules import reader

CASES = yaml.safe_load(Path(__file__).with_name("network.yaml").read_text())


def statements(text, key):
    return [each for each in reader.read(text, Blueprint()).statements if each.key == key]


@pytest.mark.parametrize("text", CASES["devices"])
def test_a_name_is_known_by_where_it_stands(text):
    assert {each.scope.device: each.value for each in statements(text, "device.kind")} == CASES["devices"][text]


@pytest.mark.parametrize("text", CASES["cables"])
def test_a_sentence_gives_its_cables_and_no_others(text):
    assert {each.shown for each in statements(text, "network.cable")} == set(CASES["cables"][text])


@pytest.mark.parametrize("text", CASES["statements"])
def test_addresses_and_counts_go_to_their_owners(text):
    assert set(CASES["statements"][text]) - stated(text) == set()

from pathlib import Path

import pytest
import yaml

from tests.planning.reading import stated
from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.topics import compose
from vector_app.planning.rules.reader import read

STATED = yaml.safe_load(Path(__file__).with_name("switching.yaml").read_text())


def composed(text):
    return compose(Blueprint().stating(read(text, Blueprint()).statements))


@pytest.mark.parametrize("text", STATED)
def test_what_a_request_says_is_stated(text):
    assert set(STATED[text]) - stated(text) == set()


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("VLANs 10 and 20. An ACL must permit VLAN 10 to reach port 23", "interface.vlan"),
        ("Trunks. Guests in VLAN 30 are not allowed to reach VLAN 10", "trunk.allowed"),
        ("Spanning tree. By default S1 would be root", "stp.role"),
        ("Trunks. Remove VLAN 20 from the allowed list", "lab.topic [vlan] = excluded"),
    ],
)
def test_like_words_about_something_else_are_not_stated(text, key):
    assert [line for line in stated(text) if line.startswith(key)] == []


@pytest.mark.parametrize(
    "text",
    [
        "Router on a stick with subinterfaces G0/0.10, G0/0.20 and G0/0.99. VLAN 99 is native",
        "HSRP. R1 is 10.0.0.2/24 and R2 is 10.0.0.3/24. R1 tracks G0/2",
        "Multilayer switch D1 with SVIs. G0/1 is a routed port, 10.9.9.2/30, to R1. Default route to 10.9.9.1",
        "Spanning tree on three switches, in VLAN 1 only. SW3 has priority 4096",
        "Spanning tree on three switches. PC1's port gets PortFast",
        "Troubleshoot VLANs, with one fault: PC2's port is in the wrong VLAN",
    ],
)
def test_the_lab_keeps_what_was_read(text):
    assert {row.state for row in composed(text).requirements()} == {"kept"}

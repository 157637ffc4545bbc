"""From two configs to commands and words, with nothing running."""

import pytest

from tests.bench import composed
from tests.conftest import ROOT
from vector_app.network.formats.pairs import NotAPair, Pair
from vector_app.network.formats.pairs.changes import plan
from vector_app.network.formats.pairs.goals import goal
from vector_app.network.ios.offline import Rehearsal
from vector_app.network.lab.file import load_lab, parse_lab
from vector_app.network.lab.lab import Lab

START = ROOT / "tests" / "labs" / "depot-start.yaml"


def router(config):
    return Lab(title="One router", topology={"devices": [{"name": "R1", "kind": "router"}]}, configs={"R1": config})


def assert_turns_into(start, solved):
    pair = Pair.of(start, solved)
    planned = plan(pair)
    typed = Rehearsal(pair.start.topology, start.configs, [step for stage in planned.stages for step in stage.steps])
    assert not typed.rejected
    for name, device in typed.devices.items():
        assert set(pair.statements(device.running)) == set(pair.statements(pair.solved[name]))
    return planned


@pytest.mark.parametrize("topic", ["inter-vlan", "bgp-policy", "nat", "dhcp"])
def test_the_commands_turn_either_config_into_the_other(topic):
    lab = composed(topic, seed=1)
    start = lab.model_copy(update={"tasks": []})
    solved = start.model_copy(update={"configs": Rehearsal(lab.topology, lab.configs, lab.solution).configs()})
    assert_turns_into(start, lab)
    assert_turns_into(solved, start)


def test_a_value_that_is_replaced_needs_no_no_and_a_reordered_list_is_typed_again():
    entries = ["access-list 5 deny 10.0.0.1", "access-list 5 permit any"]
    start = router(["interface Gi0/0", " ip address 10.0.0.1 255.0.0.0", entries[0], entries[1]])
    solved = router(["interface Gi0/0", " ip address 10.0.0.2 255.0.0.0", "access-list 5 deny 10.0.0.9", *entries])
    addresses, filters = assert_turns_into(start, solved).stages
    assert addresses.steps[0].commands[2:-1] == ["interface GigabitEthernet0/0", " ip address 10.0.0.2 255.0.0.0"]
    assert filters.steps[0].commands[2] == "no ip access-list standard 5"
    assert "block traffic from 10.0.0.9; then block traffic from 10.0.0.1; then allow" in goal([filters])


def test_a_banner_and_a_description_stay_text():
    solved = router(["banner motd #Keep", "hostname out#", "interface Gi0/0", " description <b>`x`</b>", " shutdown"])
    [names] = assert_turns_into(router([]), solved).stages
    assert "the motd banner `Keep hostname out`" in goal([names])
    assert "the description `` <b>`x`</b> ``" in goal([names])


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("PC2", "PC9", r"devices differ: only the starting file has PC2 \(host\); only the solved file has PC9"),
        ("R2 Gi0/1 --", "R2 Gi0/2 --", "cables differ: only the starting file has PC2 eth0 -- R2 Gi0/1"),
        ("The depot", "Another title", "no difference"),
        ("    ip route 10.9", "    ip cef\n    ip route 10.9", "no difference"),
    ],
)
def test_files_that_are_not_a_pair_get_one_line(old, new, said):
    with pytest.raises(NotAPair, match=said) as refusal:
        Pair.of(load_lab(START), parse_lab(START.read_text().replace(old, new)))
    assert "\n" not in str(refusal.value)


def test_a_start_that_nobody_can_unlock_is_refused():
    with pytest.raises(NotAPair, match="R1 starts locked"):
        Pair.of(router(["enable secret lost"]), router(["hostname Core"]))

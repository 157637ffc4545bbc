"""Requests about logins, DHCP, access lists and NAT, from their words to the solved configs."""

from pathlib import Path

import pytest
import yaml

from tests.planning.reading import stated
from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.emulator.network import Network
from vector_app.network.grading.observer import look
from vector_app.network.ios.offline import Rehearsal
from vector_app.network.lab.checks.system import Saved
from vector_app.network.topics.composer.assembly import compose
from vector_app.planning.rules.reader import read

SENTENCES = yaml.safe_load(Path(__file__).with_name("service_sentences.yaml").read_text())


def lab_of(text):
    reading = read(text, Blueprint())
    return compose(Blueprint().stating(reading.statements, reading.remarks)).lab


def solved(text, device):
    lab = lab_of(text)
    return "\n".join(Rehearsal(lab.topology, lab.configs, lab.solution).configs()[device])


@pytest.mark.parametrize("text", SENTENCES)
def test_a_sentence_is_stated_and_not_misread(text):
    statements = read(text, Blueprint()).statements
    wanted = {each for each in SENTENCES[text] if not each.startswith("!")}
    unwanted = {each[1:] for each in SENTENCES[text] if each.startswith("!")}

    assert wanted - stated(text) == set()
    assert unwanted.isdisjoint(each.key for each in statements)


@pytest.mark.parametrize(
    ("text", "device", "has", "lacks"),
    [
        ("Passwords on R1. The console times out after 4 minutes 30 seconds", "R1", "exec-timeout 4 30", "timeout 4 0"),
        ("R1 relays DHCP to 10.0.0.2. R2 holds the pool FAR", "R1", "ip helper-address 10.0.0.2", "ip dhcp pool"),
        ("DHCP on R1, pool DESKS for 10.1.1.0/24. PC1 and PC2 are DHCP clients", "R1", "pool DESKS", "pool LAN"),
        ("ACL 130 on R1. PC1 may not ping SRV, and PC2 cannot reach SRV", "R1", "ip access-group 130", "10.0.12.1"),
        (
            "Standard ACL 25 on R1. PC1 cannot reach SRV, but can still ping PC2",
            "R1",
            "access-list 25 deny",
            "list 100",
        ),
        ("Static NAT only on R1. Map 10.1.1.5 to 198.51.100.5", "R1", "static 10.1.1.5 198.51.100.5", "overload"),
        (
            "PAT. Routers HOME and TELCO. HOME G0/0 is 10.1.1.1/24, HOME G0/1 is 203.0.113.2/30, "
            "and TELCO G0/0 is 203.0.113.1/30",
            "HOME",
            "interface GigabitEthernet0/1 overload",
            "permit 203.0.113",
        ),
    ],
)
def test_the_solved_config_has_what_was_asked(text, device, has, lacks):
    config = solved(text, device)

    assert has in config
    assert lacks not in config


def test_a_preconfigured_account_is_told():
    lab = lab_of("Only PC1 may SSH to R1, by a standard ACL. The username is ops, with password Ferr1s22")

    assert "Ferr1s22" in " ".join([*lab.preconfigured, *(task.goal for task in lab.tasks)])


def test_saving_is_the_last_task_and_a_later_change_undoes_it():
    lab = lab_of("OSPF on two routers. Save the configuration")
    check = Saved(device="R1")
    assert check in lab.tasks[-1].checks

    with Network(lab.topology, lab.configs) as network:
        node = network.nodes["R1"]
        assert look(check, network).passed
        node.startup = node.startup[1:]
        assert not look(check, network).passed

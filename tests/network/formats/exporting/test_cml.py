import re

import pytest
import yaml

from benchmarks.exports import failed_checks
from vector_app.network.formats.exporting import CannotExport
from vector_app.network.formats.exporting.cml import as_cml, cml_renaming
from vector_app.network.formats.importing import read_lab
from vector_app.network.ios.offline import initial_configs, solved_configs
from vector_app.network.lab.lab import Lab

FOR_VIRTUAL_SWITCHES = ("vtp mode transparent", " switchport trunk encapsulation dot1q", "!")


def essence(configs):
    return {name: [line for line in lines if line not in FOR_VIRTUAL_SWITCHES] for name, lines in configs.items()}


def devices(lab):
    return [(device.name, device.kind, device.services) for device in lab.topology.devices]


def test_every_topic_comes_back_with_the_same_topology_and_configs(topics, unpack):
    for topic, original in topics.items():
        folder, lab = unpack(as_cml(original)), cml_renaming(original).lab(original)
        for stage, configs in (("starting", initial_configs(lab)), ("solved", solved_configs(lab))):
            imported = read_lab(folder / f"{stage}.cml.yaml")
            back = imported.lab
            assert imported.report.dropped == [], topic
            assert devices(back) == devices(lab), topic
            assert essence(initial_configs(back)) == essence(configs), (topic, stage)
            for device in (device.name for device in lab.topology.devices):
                assert back.topology.peers(device) == lab.topology.peers(device), topic


@pytest.mark.parametrize(("topic", "typed"), [("inter-vlan", True), ("nat", False)])
def test_a_solved_lab_still_passes_its_checks_after_the_round_trip(topic, typed, topics, emulator):
    assert failed_checks(topics[topic], typed=typed) == []


def test_an_awkward_title_name_and_banner_come_back_the_same(awkward, unpack):
    path = unpack(as_cml(awkward)) / "starting.cml.yaml"
    written, back = yaml.safe_load(path.read_text()), read_lab(path).lab

    assert written["lab"]["title"] == back.title == 'Lab: "NAT" #2 é'
    assert written["nodes"][0]["label"] == back.topology.devices[0].name == "NO"
    assert "banner motd ^C\n  Keep out: {{ 7 * 7 }} #1\n^C" in "\n".join(initial_configs(back)["NO"])


def test_a_switchs_fifth_port_starts_a_new_module_everywhere(awkward):
    files = as_cml(awkward).files
    solved = yaml.safe_load(files["solved.cml.yaml"])
    router, switch = solved["nodes"][:2]

    assert switch["interfaces"][int(solved["links"][0]["i2"][1:])]["label"] == "GigabitEthernet1/1"
    assert "to SW1 Gi1/1" in router["configuration"]
    assert switch["configuration"].count("switchport access vlan 7") == 4
    assert "interface range Gi0/2 - 3, Gi1/0 - 1" in solved["lab"]["notes"]
    assert "Gi0/5" not in files["topology.svg"] + files["guide.md"]


def test_what_is_over_cmls_limits_is_cut_and_named(awkward):
    export = as_cml(awkward.model_copy(update={"title": "T" * 70, "scenario": "word " * 9000}))
    about = yaml.safe_load(export.files["starting.cml.yaml"])["lab"]

    assert (len(about["title"]), len(about["notes"]) <= 32_768) == (64, True)
    assert sum("cut to CML's" in limit for limit in export.limits) == 2


def test_a_device_with_too_many_ports_is_refused_by_name():
    switch = {"name": "Big", "kind": "switch", "spare_ports": [f"Gi1/0/{number}" for number in range(1, 49)]}
    with pytest.raises(CannotExport, match="Big needs port number 33"):
        as_cml(Lab(title="Big", topology={"devices": [switch]}))


def test_a_switch_with_a_few_fast_ethernet_ports_gets_only_ports_that_iosvl2_has():
    devices = [{"name": "SW1", "kind": "switch"}, {"name": "PC1", "kind": "host"}]
    lab = Lab(title="Old switch", topology={"devices": devices, "links": ["SW1 Fa0/1 -- PC1 eth0"]})
    switch = yaml.safe_load(as_cml(lab).files["starting.cml.yaml"])["nodes"][0]

    labels = [port["label"] for port in switch["interfaces"]]
    assert labels == [f"GigabitEthernet{module}/{number}" for module in (0, 1) for number in range(4)]
    assert re.findall(r"^interface (Gig.*)", switch["configuration"], re.MULTILINE) == labels

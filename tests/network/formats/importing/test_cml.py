import codecs
from collections import Counter
from pathlib import Path

import pytest

from vector_app.network.formats.importing import read_lab
from vector_app.network.formats.importing.report import Fate
from vector_app.network.ios.offline import Rehearsal, initial_configs
from vector_app.network.lab.file import LabFileError, dump_lab, parse_lab

BRANCH = Path(__file__).parent / "files" / "branch.cml.yaml"


@pytest.fixture(scope="module")
def branch():
    return read_lab(BRANCH)


def test_nodes_keep_their_names_ports_and_places(branch):
    topology = branch.lab.topology
    assert [(each.name, each.kind, each.position) for each in topology.devices] == [
        ("Edge-Router", "router", (0, -120)),
        ("NO", "switch", (0, 0)),
        ("desk", "host", (-200, 120)),
        ("web", "host", (200, 120)),
    ]
    assert str(topology.links[0]) == "Edge-Router Gi0/0 -- NO Et0/0"
    assert topology.ports("NO") == [f"Ethernet0/{number}" for number in range(4)]
    assert "Edge-Router: is 'Edge Router' in the file" in str(branch.report)


def test_what_is_not_emulated_is_named_and_lands_nowhere_else(branch):
    report, config = str(branch.report), "\n".join(branch.lab.configs["Edge-Router"])
    for named in ("asav nodes", "not emulated: EIGRP [router eigrp 7]", "tunnels [interface Tunnel0]", "[touch ran-by"):
        assert named in report
    assert " ip address 10.1.20.1 255.255.255.0\n no shutdown" in config
    assert "172.16.0.1" not in config
    assert (branch.report.lines[Fate.KEPT], branch.report.lines[Fate.DROPPED]) == (5, 5)
    assert not Path("ran-by-the-import").exists()


def test_banners_and_descriptions_stay_text_through_a_boot(branch):
    booted = initial_configs(parse_lab(dump_lab(branch.lab)))
    assert "banner motd ^C\n Staff only\nhostname is not a command here\n^C" in "\n".join(booted["Edge-Router"])
    assert " description Whose desk?" in booted["NO"]


def test_notes_and_canvas_text_become_the_guide_and_open_the_console(branch):
    assert "Ping the **web server** from the desk." in branch.lab.scenario
    assert "- Near desk: `10.1.10.0/24`" in branch.lab.scenario
    assert branch.lab.topology.device("Edge-Router").credentials.enable == "branch-key"


def test_markdown_notes_are_left_as_they_are(cml):
    notes = "# Steps\n\n1. Type `hostname <b>`\n\n*done*"
    assert cml(notes, R1=("iosv", "")).lab.scenario == notes


@pytest.mark.parametrize(
    "save",
    [lambda text: text.replace("\n", "\r\n").encode(), lambda text: codecs.BOM_UTF8 + text.encode()],
    ids=["crlf", "bom"],
)
def test_other_ways_of_saving_give_the_same_lab(branch, tmp_path, save):
    (tmp_path / "saved.yaml").write_bytes(save(BRANCH.read_text()))
    assert read_lab(tmp_path / "saved.yaml").lab == branch.lab


def test_an_unindented_block_that_is_refused_leaves_the_interface_before_it_alone(cml):
    config = "int g0/0\nip add 10.0.0.1 255.0.0.0\nint s0/0\nip add 11.0.0.1 255.0.0.0\nshut\nhostname A\nfrobnicate"
    imported = cml(R1=("iosv", config))
    assert " ip address 10.0.0.1 255.0.0.0\n no shutdown" in "\n".join(imported.lab.configs["R1"])
    assert [remark.text for remark in imported.report.dropped] == [
        *["not emulated: serial links and PPP"] * 3,
        "not understood",
    ]


@pytest.mark.parametrize(
    ("definition", "config", "expected", "said"),
    [
        ("iosv", "ip route 0.0.0.0 0.0.0.0 10.0.0.1 track 1", "ip route 0.0.0.0 0.0.0.0 10.0.0.1", "always installed"),
        ("iosvl2", "int g0/1\n channel-group 1 mode desirable", " channel-group 1 mode active", "PAgP runs as LACP"),
        ("iosvl2", "router ospf 1", "ip routing", "the default on Cisco's virtual switches"),
        ("iosvl2", "version 15.2\ninterface Vlan30", "vlan 30", "never declared"),
        ("ioll2-xe", "interface GigabitEthernet0/1\n description x", " description x", "taken for its Ethernet"),
        (
            "iol-xe",
            "username a secret b\ncrypto pki trustpoint T\n rsakeypair T",
            "crypto key generate rsa label D modulus 2048",
            "new RSA key",
        ),
        (
            "iosv",
            "router bgp 1\n neighbor G peer-group\n neighbor G remote-as 1\n neighbor G next-hop-self\n"
            " neighbor 10.0.0.2 peer-group G",
            " neighbor 10.0.0.2 next-hop-self",
            "peer groups",
        ),
    ],
)
def test_the_nearest_thing_is_emulated_and_the_report_says_so(cml, definition, config, expected, said):
    imported = cml(D=(definition, config))
    assert expected in imported.lab.configs["D"]
    assert said in str(imported.report)
    assert not imported.report.dropped


def test_a_question_does_not_swallow_the_next_line(cml):
    config = cml(R1=("iosv", "ip domain name x.test\ncrypto key generate rsa\nip ssh version 2")).lab.configs["R1"]
    assert {"crypto key generate rsa label R1.x.test modulus 2048", "ip ssh version 2"} <= set(config)


def test_a_banner_with_no_end_is_reported(cml):
    assert "never ends" in str(cml(R1=("iosv", "banner motd #Hello\nhostname A")).report)


def test_vtp_gives_vlans_to_its_domain_but_not_to_a_transparent_switch(cml):
    configs = cml(
        A=("iosvl2", "vtp domain X\nvlan 5\n name LAB"),
        B=("iosvl2", "vtp mode client"),
        C=("iosvl2", "vtp domain X\nvtp mode transparent"),
    ).lab.configs
    assert " name LAB" in configs["B"]
    assert "vlan 5" not in configs["C"]


NETPLAN = "network:\n  ethernets:\n    eth0: {addresses: [10.0.0.5/24], routes: [{to: default, via: 10.0.0.1}]}"


@pytest.mark.parametrize(
    "config",
    [
        "IP=10.0.0.5\nsudo /sbin/ip a add dev eth0 $IP/24 # the desk\nip r add 0.0.0.0/0 via 10.0.0.1 dev eth0",
        "ifconfig eth0 inet 10.0.0.5 netmask 255.255.255.0; route add default gw 10.0.0.1",
        "cat > /etc/network/interfaces <<EOF\niface eth0 inet static\n address 10.0.0.5\n netmask 255.255.255.0\n"
        " gateway 10.0.0.1\nEOF",
        "#cloud-config\nruncmd:\n- [ip, addr, add, 10.0.0.5/24, dev, eth0]\n- ip route add default via 10.0.0.1",
        [{"name": "network-config", "content": NETPLAN}],
    ],
    ids=["ip", "ifconfig", "interfaces", "cloud-init", "netplan"],
)
def test_a_host_is_addressed_in_any_of_the_usual_ways(cml, config):
    assert cml(PC=("ubuntu", config)).lab.configs["PC"] == [
        "ip addr add 10.0.0.5/24 dev eth0",
        "ip route add default via 10.0.0.1",
    ]


def test_the_report_cannot_steer_a_terminal(cml):
    assert "\x1b" not in str(cml(R1=("iosv", "bogus \x1b[2J")).report)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("lab: {title: Empty}\nnodes: []", "the lab has no nodes"),
        ("services: {web: {image: nginx}}", "this is not a lab file"),
        ("nodes: [{id: n0, node_definition: asav}]", "none of its nodes can run here (asav nodes are not emulated)"),
        ("nodes: [{id: n0}]", "line 1: nodes[0]: node_definition is missing"),
        ("nodes: [{id: a, node_definition: iosv}]\nlinks: [{n1: a, i1: i0, n2: b, i2: i0}]", "line 2: a link ends at"),
        ("nodes: [" + "{id: a, node_definition: iosv}," * 61 + "]", "61 nodes are more than the limit of 60"),
        ('nodes: [{id: a, node_definition: iosv, configuration: "' + r"!\n" * 30_001 + '"}]', "30,000 config lines"),
        ("name: x\ntopology:\n  nodes:", "the lab has no nodes"),
        ("name: x\ntopology:\n  nodes: {a: {kind: linux}}\n  links: [{endpoints: ['a:eth1']}]", "two endpoints"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_file_gets_one_line(tmp_path, text, reason):
    (tmp_path / "bad.yaml").write_text(text)
    with pytest.raises(LabFileError) as refusal:
        read_lab(tmp_path / "bad.yaml")
    [line] = str(refusal.value).splitlines()
    assert reason in line


def test_published_labs_import_with_nearly_every_line(shared_data):
    lines, refused = Counter(), []
    for path in sorted((shared_data / "cml").glob("*.yaml")):
        try:
            imported = read_lab(path)
        except LabFileError as error:
            refused.append(str(error).removeprefix(f"{path.parent}/"))
            continue
        lines += imported.report.lines
        assert not Rehearsal(imported.lab.topology, imported.lab.configs).rejected
        assert not [each for each in imported.report.dropped if each.text.startswith(("not understood", "refused"))]
    assert refused == ["ccna-1.1-explore-fundamentals-initial.yaml: the lab has no nodes"]
    assert lines[Fate.DROPPED] / lines.total() <= 0.03


@pytest.mark.parametrize(
    "notes",
    [
        "<html><p>Ping it<![ x",
        "<ol start='\N{SUPERSCRIPT TWO}'><li>Ping it</ol>",
        "<ol>" + "<li>Ping it</li>" * 2001,
        "<table><tr>" + "<td colspan=1000></td>" * 50,
    ],
    ids=["broken-section", "odd-number", "endless-list", "swelling-table"],
)
def test_notes_that_cannot_be_converted_stay_as_they_are(cml, notes):
    assert cml(notes, R1=("iosv", "")).lab.scenario == notes


def test_a_port_labelled_as_no_port_is_named_by_its_slot(tmp_path):
    node = "{id: a, node_definition: iosv, interfaces: [{id: i0, label: Vlan1, slot: 5}]}"
    (tmp_path / "lab.yaml").write_text(f"nodes: [{node}]")
    assert read_lab(tmp_path / "lab.yaml").lab.topology.device("a").spare_ports == ["GigabitEthernet0/5"]

import shlex
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from vector_app.cli.convert import convert
from vector_app.network.formats.archive import read_upload
from vector_app.network.formats.exporting import Export
from vector_app.network.formats.importing import read_lab
from vector_app.network.lab.file import LabFileError

PEERING = Path(__file__).parent / "files" / "peering"
TOPOLOGY = Path("topology") / "peering.clab.yml"


@pytest.fixture(scope="module")
def peering():
    return read_lab(PEERING / TOPOLOGY, PEERING)


def test_nodes_inherit_their_kind_image_and_binds(peering):
    assert {each.name: each.kind for each in peering.lab.topology.devices} == {
        "r1": "router",
        "r2": "router",
        "lan": "unmanaged-switch",
        "h1": "host",
        "h2": "host",
        "idle": "host",
    }
    assert str(peering.lab.topology.links[-1]) == "r2 Et2 -- h2 eth1"


def test_exec_lines_address_hosts_and_routers(peering):
    assert peering.lab.configs["h1"] == ["ip addr add 10.1.0.9/24 dev eth1", "ip route add default via 10.1.0.1"]
    assert " ip address 10.2.0.1 255.255.255.0" in peering.lab.configs["r2"]


def test_what_is_left_out_is_named(peering):
    report = str(peering.report)
    for named in ("nokia_srlinux", "r2:eth3 to leaf:e1-1", "MPLS", "but IPv4 unicast", "ospfd is off"):
        assert named in report
    assert not any("ospf" in line or "NOTHING" in line for config in peering.lab.configs.values() for line in config)


def test_the_default_root_is_the_working_directory_only_for_a_lab_inside_it(peering, monkeypatch, tmp_path):
    monkeypatch.chdir(PEERING)
    assert read_lab(TOPOLOGY).lab == peering.lab
    monkeypatch.chdir(tmp_path)
    outside = read_lab(PEERING / TOPOLOGY)
    assert "r1: a file in ../configs/r1 is outside the root folder" in str(outside.report)
    assert "router bgp 65001" not in outside.lab.configs["r1"]


def test_the_command_says_which_root_to_add_and_that_root_works(monkeypatch, tmp_path):
    lab = shutil.copytree(PEERING, tmp_path / "my labs") / TOPOLOGY
    monkeypatch.chdir(lab.parent)
    arguments = [lab.name, "--to", "lab", "--out", "out"]
    advice = shlex.split(CliRunner().invoke(convert, arguments).stderr.partition("To read them, add: ")[2])
    assert advice == ["--root", str(tmp_path / "my labs")]
    assert "not read" not in CliRunner().invoke(convert, [*arguments, *advice]).stderr
    assert "router bgp 65001" in Path("out/lab.yaml").read_text()


def test_a_bound_folder_out_of_reach_is_named_once_and_typed_abbreviations_are_read(tmp_path):
    (tmp_path / "r1").mkdir()
    (tmp_path / "r1/frr.conf").write_text("int eth1\n ip addr 10.0.0.1/30\nrouter ospf\n netw 10.0.0.0/30 area 0\n")
    lab = tmp_path / "topology/a.clab.yml"
    lab.parent.mkdir()
    lab.write_text(
        "topology: {defaults: {kind: linux}, nodes: {r1: {binds: ['../r1:/etc/frr']}, h1: {}},"
        " links: [{endpoints: ['r1:eth1', 'h1:eth1']}]}"
    )
    assert str(read_lab(lab, lab.parent).report).count("outside the root folder") == 1
    config = read_lab(lab, tmp_path).lab.configs["r1"]
    assert {" ip address 10.0.0.1 255.255.255.252", " network 10.0.0.0 0.0.0.3 area 0"} <= set(config)


def test_a_link_out_of_the_root_is_not_followed(tmp_path):
    root = shutil.copytree(PEERING, tmp_path / "lab")
    (tmp_path / "private").write_text("hostname private-words\n")
    (root / "configs/r1/frr.conf").unlink()
    (root / "configs/r1/frr.conf").symlink_to(tmp_path / "private")
    imported = read_lab(root / TOPOLOGY, root)
    assert "outside the root folder" in str(imported.report)
    assert "private-words" not in repr(imported)
    assert imported.wider_root is None


@pytest.mark.parametrize(
    ("config", "expected"),
    [
        (
            """
            interface lo
             ip address 10.9.0.1/32
             ip address 10.9.0.2/32
            interface eth1.30
             ip address 10.30.0.1/24
             vrrp 3 ip 10.30.0.254
            ip route 10.5.0.0/16 10.30.0.2 200
            ip route 10.6.0.0/16 blackhole
            """,
            "ip address 10.9.0.2 255.255.255.255 secondary|encapsulation dot1Q 30|vrrp 3 ip 10.30.0.254"
            "|ip route 10.5.0.0 255.255.0.0 10.30.0.2 200|ip route 10.6.0.0 255.255.0.0 Null0",
        ),
        (
            """
            interface eth1
             ip ospf area 1
             ip ospf passive
            router ospf
             ospf router-id 1.1.1.1
             network 10.0.0.0/30 area 0
             area 1 range 10.1.0.0/16
             redistribute static metric 12
            """,
            "ip ospf 1 area 1|passive-interface Ethernet1|router-id 1.1.1.1|network 10.0.0.0 0.0.0.3 area 0"
            "|area 1 range 10.1.0.0 255.255.0.0|redistribute static metric 12 subnets",
        ),
        (
            """
            interface eth1
             ipv6 address 2001:db8::1/64
            router ospf6
             ospf6 router-id 1.1.1.1
             interface eth1 area 0
            """,
            "ipv6 unicast-routing|ipv6 ospf 1 area 0|router-id 1.1.1.1",
        ),
        (
            """
            interface eth1
             ip address 172.16.1.1/24
            interface eth2
             ip router isis CORE
             isis passive
            router rip
             network eth1
             timers basic 10 60 40
            router isis CORE
             net 49.0001.0000.0000.0001.00
            """,
            "timers basic 10 60 60 100|version 2|no auto-summary|network 172.16.0.0"
            "|metric-style wide|passive-interface Ethernet2",
        ),
        (
            """
            router bgp 65001
             neighbor 10.0.0.2 remote-as internal
             neighbor 10.0.0.2 update-source eth1
             address-family ipv4 unicast
              aggregate-address 10.0.0.0/8 summary-only
             exit-address-family
            bgp as-path access-list OWN seq 5 permit ^$
            ip prefix-list ALL seq 5 permit any
            route-map OUT permit 10
             match as-path OWN
            """,
            "neighbor 10.0.0.2 remote-as 65001|neighbor 10.0.0.2 update-source Ethernet1|match as-path 1"
            "|aggregate-address 10.0.0.0 255.0.0.0 summary-only|ip as-path access-list 1 permit ^$"
            "|ip prefix-list ALL seq 5 permit 0.0.0.0/0 le 32",
        ),
    ],
    ids=["addresses", "ospf", "ospfv3", "rip-and-isis", "bgp"],
)
def test_frr_is_said_in_ios_words(frr, config, expected):
    imported = frr(config)
    assert not imported.report.dropped
    assert set(expected.split("|")) <= {line.strip() for line in imported.lab.configs["r1"]}


def test_published_topologies_import_and_mpls_is_named(shared_data):
    folder = shared_data / "containerlab"
    reports = {path.name: read_lab(path, folder).report for path in folder.rglob("*.clab.yml")}
    assert "not emulated: MPLS" in str(reports.pop("mpls-frr-ldp.clab.yml"))
    assert [report.lines["dropped"] for report in reports.values()] == [0] * 4


def test_a_router_has_at_most_256_addresses(frr):
    lines = ["interface lo", *(f" ip address 10.{number // 256}.{number % 256}.1/32" for number in range(257))]
    with pytest.raises(LabFileError, match="r1 has more than 256 addresses"):
        frr("\n".join(lines))


def test_rip_networks_that_multiply_past_the_line_limit_are_refused(frr, monkeypatch):
    monkeypatch.setenv("VECTOR_MAX_IMPORT_LINES", "100")
    addresses = [f" ip address 10.0.{number}.1/32" for number in range(20)]
    with pytest.raises(LabFileError, match="100 config lines"):
        frr("\n".join(["interface lo", *addresses, "router rip", *[" network 10.0.0.0/8"] * 20]))


def test_a_zip_whose_directory_points_before_its_start_is_damaged():
    archive = bytearray(Export({"lab.clab.yml": "name: lab"}).zipped("lab"))
    archive[-6:-2] = (5000).to_bytes(4, "little")
    with pytest.raises(LabFileError, match="the archive is damaged"):
        read_upload("lab.zip", bytes(archive))

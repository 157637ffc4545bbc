"""Imported labs, running. The published ones must do what their own notes say."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from vector_app.cli.play import play

FILES = Path(__file__).parent.parent / "network" / "formats" / "importing" / "files"

pytestmark = pytest.mark.usefixtures("emulator")


def played(lab, script, *options):
    """What each line of the script printed, and the report."""
    result = CliRunner().invoke(play, [str(lab), "--script", "-", "--json", *options], input="\n".join(script))
    assert result.exit_code == 0, result.output
    assert "refused a line" not in result.stderr
    return [exchange["output"] for exchange in json.loads(result.stdout)["transcript"]], result.stderr


def test_a_cml_desk_gets_a_lease_and_reaches_the_web_server():
    [answer], report = played(FILES / "branch.cml.yaml", ["desk: nc -z 10.1.20.5 80"])
    assert "succeeded" in answer
    assert "wall: asav nodes are not emulated" in report


def test_a_lab_with_no_tasks_gets_no_score(tmp_path):
    (tmp_path / "one.yaml").write_text("nodes: [{id: n0, label: desk, node_definition: iosv}]")
    result = CliRunner().invoke(play, [str(tmp_path / "one.yaml"), "--grade"])
    assert (result.exit_code, result.stdout) == (0, "This lab has no tasks, so it is not graded.\n")


def test_frr_routers_carry_a_ping_by_bgp():
    lab = FILES / "peering" / "topology" / "peering.clab.yml"
    script = ["h1: ping -c 1 10.2.0.9", "r1: show ip route", "r1: show interfaces eth1"]
    [ping, routes, port], _ = played(lab, script, "--root", str(FILES / "peering"))
    assert " 1 received" in ping
    assert "10.2.0.0/24 [20/0] via 10.0.0.2" in routes
    assert port.startswith("Ethernet1 is up")


def test_the_published_vlan_lab_routes_only_once_it_is_solved(shared_data):
    script = ["PC: ping -c 1 192.168.20.2", "PC: traceroute 192.168.20.2"]
    [ping, trace], _ = played(shared_data / "cml" / "free-vlan-tasks-solution.yaml", script)
    assert " 1 received" in ping
    assert trace.splitlines()[1].split()[1] == "192.168.10.1"
    [ping], _ = played(shared_data / "cml" / "free-vlan-tasks-initial.yaml", script[:1])
    assert " 0 received" in ping


def test_the_published_ospf_routers_are_full_through_a_vlan(shared_data):
    script = ["R1: show ip ospf neighbor", "R1: ping 192.168.1.2", "SW1: show vlan brief"]
    [neighbours, ping, vlans], _ = played(shared_data / "cml" / "ccna-3.4-ospfv2-2-solution.yaml", script)
    assert "FULL" in neighbours
    assert "Success rate is 100" in ping
    assert any(line.startswith("10 ") and "Et0/1, Et0/2" in line for line in vlans.splitlines())


def test_the_published_nat_server_gets_out_only_with_pat(shared_data):
    pat = [
        "enable",
        "configure terminal",
        "access-list 30 permit 192.168.30.0 0.0.0.255",
        "ip nat inside source list 30 interface Ethernet0/0 overload",
        "interface Ethernet0/2",
        "ip nat inside",
        "interface Ethernet0/0",
        "ip nat outside",
    ]
    ping = "SERVER: ping -c 1 209.165.201.10"
    script = [ping, *(f"EDGE: {line}" for line in pat), "wait", ping]
    [before, *_, after], _ = played(shared_data / "cml" / "prep-s2e3-nat.yaml", script)
    assert " 0 received" in before
    assert " 1 received" in after


def test_the_published_frr_triangle_carries_a_ping(shared_data):
    lab = shared_data / "containerlab" / "clab-frr01" / "frr01.clab.yml"
    [ping], _ = played(lab, ["PC1: ping -c 1 192.168.13.2"])
    assert " 1 received" in ping

"""Work that is saved and started again earns what it did, whatever it rests on besides its configs."""

import json
import lzma
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from tests.bench import Bench, composed, playing
from tests.releases.installation import RELEASES
from tests.server import wait_until
from vector_app.network.blueprint.statements import state
from vector_app.network.emulator.saving import SavedDevice, resume, save
from vector_app.network.lab.file import parse_lab
from vector_app.network.lab.lab import Lab
from vector_app.network.topics import TOPICS

SEGMENT = [f"R{number} Gi0/0 -- HUB Gi0/{number}" for number in (1, 2, 3)]


@contextmanager
def resumed(lab, saved):
    stored = {name: SavedDevice.model_validate_json(device.model_dump_json()) for name, device in saved.items()}
    with resume(lab, stored) as network:
        assert not network.rejected
        yield Bench(network, lab)


def failures_after_resuming(lab):
    """It is saved at the last keystroke, with no time to settle and no check to help it."""
    with playing(lab) as bench:
        bench.solve()
        saved = save(bench.network)
    with resumed(lab, saved) as bench:
        return [f"{lab.title}: {check.check}: {check.observed}" for check in bench.grade().checks if not check.passed]


def drawn(links, **configs):
    kinds = {"R": "router", "SW": "switch", "HUB": "unmanaged-switch", "PC": "host"}
    names = dict.fromkeys(end.split()[0] for link in links for end in link.split(" -- "))
    devices = [{"name": name, "kind": kinds[name.rstrip("123")]} for name in names]
    return Lab.model_validate({"title": "Drawn", "topology": {"devices": devices, "links": links}, "configs": configs})


def test_a_finished_port_security_lab_keeps_its_full_marks():
    assert failures_after_resuming(composed("port-security")) == []


def test_a_disabled_port_and_a_learned_address_are_not_cured_by_stopping():
    secure = "interface Gi0/1\n switchport mode access\n switchport port-security\n"
    lab = drawn(
        ["PC1 eth0 -- SW1 Gi0/1", "PC2 eth0 -- SW1 Gi0/2"],
        SW1=secure + secure.replace("0/1", "0/2"),
        PC1="ip addr add 10.0.0.1/24 dev eth0",
        PC2="ip addr add 10.0.0.2/24 dev eth0",
    )
    shown = "show port-security interface Gi0/1", "show port-security address"
    with playing(lab) as bench:
        assert bench.pings("PC1", "10.0.0.2")
        bench.run("PC1", "ip link set eth0 address 02:00:00:00:00:99\nping -c 1 10.0.0.2")
        before, saved = [bench.run("SW1", command) for command in shown], save(bench.network)

    with resumed(lab, saved) as bench:
        assert [bench.run("SW1", command) for command in shown] == before
        assert "Secure-shutdown" in before[0] and "SecureDynamic" in before[1]
        bench.configure("SW1", "interface Gi0/1\nshutdown\nno shutdown")
        assert bench.pings("PC1", "10.0.0.2")


def test_elections_router_ids_and_leases_come_back_as_they_were_and_not_as_a_fresh_start_would_have_them():
    lab = drawn(
        [*SEGMENT, "PC1 eth0 -- HUB Gi0/4", "PC2 eth0 -- HUB Gi0/5"],
        **{f"R{number}": f"interface Gi0/0\n ip address 10.0.0.{number} 255.255.255.0" for number in (1, 2, 3)},
    )

    def standing(bench):
        return (
            [bench.parsed(router, "show ip ospf interface brief")[0]["state"] for router in ("R1", "R2", "R3")],
            bench.run("R2", "show ip ospf | include ID"),
            bench.run("R2", "show standby brief"),
            bench.run("PC2", "ip addr"),
        )

    with playing(lab) as bench:
        for router, priority in (("R2", 10), ("R1", 20), ("R3", 30)):
            standby = f"standby 1 ip 10.0.0.254\nstandby 1 priority {priority}"
            bench.configure(router, f"interface Gi0/0\n{standby}\nip ospf priority {priority}\nip ospf 1 area 0")
            wait_until(lambda: "DR" in bench.run("R2", "show ip ospf interface brief"), "R2 to elect itself")
        bench.configure("R2", "router ospf 1\nrouter-id 2.2.2.2\nip dhcp pool LAN\nnetwork 10.0.0.0 255.255.255.0")
        bench.run("PC1", "dhclient eth0")
        bench.run("PC2", "dhclient eth0")
        bench.run("PC1", "dhclient -r eth0")
        before, saved = standing(bench), save(bench.network)
    assert before[0] == ["BDR", "DR", "DROTH"]
    assert "10.0.0.2" in before[1] and "Active  local" in before[2] and "10.0.0.5/24" in before[3]

    with resumed(lab, saved) as bench:
        assert standing(bench) == before


def all_failures(labs):
    with ThreadPoolExecutor(2) as pool:
        return [failure for failures in pool.map(failures_after_resuming, labs) for failure in failures]


@pytest.mark.full
@pytest.mark.parametrize("topic", TOPICS)
def test_every_topic_that_is_solved_scores_100_from_what_was_saved(topic):
    assert all_failures([composed(topic, level="advanced"), composed(topic, kind="troubleshoot")]) == []


@pytest.mark.full
@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_so_does_every_released_lab(release):
    files = json.loads(lzma.decompress((release / "lab-files.json.xz").read_bytes()))

    assert all_failures(parse_lab(file["text"]) for file in files.values()) == []


@pytest.mark.full
@pytest.mark.parametrize("topics", ["ospf", "ospfv3"])
def test_so_does_a_lab_that_is_saved_while_its_dr_and_bdr_are_being_elected(topics):
    lab = composed(topics, state("ospf.election", True), routers=4)

    assert any(getattr(check, "state", None) == "DR" for check in lab.checks)
    assert failures_after_resuming(lab) == []

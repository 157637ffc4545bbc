"""The second look is tested on labs that are wrong on purpose, so that no better reading can make it pass."""

import pytest

from tests.planning.reading import read, stated
from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.statements import state
from vector_app.network.topics import compose
from vector_app.planning.rules import reader
from vector_app.planning.rules.second_look import look_again


def missed_in(made_from, text):
    """The rows for `text`, as if its finders had passed a lab that was made from other words."""
    lab = compose(read(made_from).blueprint)
    reading = reader.read(text, Blueprint())
    return [row for row in look_again(reading.passage, lab.solved, [], reading.remarks) if row.is_missed]


def missed(text):
    return [row for row in read(text).blueprint.remarks if row.is_missed]


@pytest.mark.parametrize(
    ("made_from", "text", "quoted"),
    [
        ("OSPF on R1 and R2", "OSPF on R1 and R2. R1 has router ID 9.9.9.9", "R1 has router ID 9.9.9.9"),
        ("OSPF on R1 and R2. R2 has priority 77", "OSPF on R1 and R2. R1 has priority 77", "R1 has priority 77"),
        ("OSPF, R1-R3. R2's LAN is 10.7.7.0/24", "OSPF, R1-R3. R1's LAN is 10.7.7.0/24", "R1's LAN is 10.7.7.0/24"),
        ("VLANs 10 and 20", "VLAN 10 Quarry and VLAN 20", "VLAN 10 Quarry"),
        ("VLANs on S1", "VLANs on S1. S1 Fa0/19 is in VLAN 10", "S1 Fa0/19 is in VLAN 10"),
        ("A banner on one router", 'One router, with the banner "Mind the gap"', "Mind the gap"),
        ("OSPF", "OSPF and PAT", "PAT"),
        ("OSPF with network statements", "OSPF, with no network statements", "no network statements"),
        ("OSPF on R1, R2 and R3 in a line", "OSPF on R1, R2 and R3. R1 connects to R3", "R1 connects to R3"),
    ],
)
def test_words_that_are_not_true_of_the_lab_are_not_kept(made_from, text, quoted):
    assert any(quoted in row.quote and row.state == "not_kept" for row in missed_in(made_from, text))
    assert not missed_in(text, text)


def test_a_lost_device_puts_in_doubt_the_settings_that_name_none():
    rows = missed_in("OSPF with process 12", "OSPF on router Quay. Level: beginner. Use process 12.")
    doubtful = next(row for row in rows if "process 12" in row.quote)
    assert doubtful.state == "not_read"
    assert "Quay" in doubtful.detail
    assert "12" in doubtful.detail
    assert not any("beginner" in row.quote for row in rows)


@pytest.mark.parametrize(
    ("text", "quoted"),
    [
        ("OSPF, process 7 everywhere but R4", "process 7 everywhere but R4"),
        ("PortFast on all switches but not on SW2", "PortFast on all switches but not on SW2"),
        ("HSRP on two routers, preempt on R1, plus R2", "R2"),
    ],
)
def test_a_place_that_gave_nothing_is_reported(text, quoted):
    assert any(quoted in row.quote for row in missed(text))


def test_an_item_of_a_list_of_faults_must_be_a_fault():
    text = "Troubleshoot OSPF with two faults: one has hello 7, and one is an area mismatch"
    assert any("hello 7" in row.quote for row in missed(text))
    assert not missed("Troubleshoot OSPF with two faults: a hello timer mismatch and an area mismatch")


def test_a_table_line_is_compared_with_the_lab():
    table = "Port | Host | VLAN\nFa0/9 | PC1 | 10\n"
    rows = missed_in("VLANs on SW1. PC1 is on SW1 Fa0/2", f"VLANs on SW1.\n\n{table}")
    assert [row.quote for row in rows if row.state == "not_kept"] == ["Fa0/9 | PC1 | 10"]


def test_the_words_around_a_refused_subject_join_its_row():
    known = read("OSPF on two routers. Send syslog to the server.")
    rows = [row for row in known.blueprint.remarks if row.is_missed]
    assert [row.state for row in rows] == ["not_kept"]
    assert rows[0].quote == known.unsupported[0].quote
    assert rows[0].quote.startswith("Send syslog")


def test_what_a_finder_missed_is_not_reported_twice():
    text = "OSPF on R1 and R2. R1 has priority 77"
    lab = compose(read("OSPF on R1 and R2").blueprint)
    reading = reader.read(text, Blueprint())
    rows = lab.requirements(asked=Blueprint(stated=[state("ospf.priority", 77, "R1 has priority 77", device="R1")]))
    assert look_again(reading.passage, lab.solved, rows, reading.remarks) == []


@pytest.mark.parametrize(
    "text",
    [
        "Static routes on 3 routers. Verify with show ip route and ping.",
        "OSPF on 3 routers. Check that the neighbours reach FULL, then look at the routing table.",
        "Week 5 VLANs for my Friday group, 20 minutes tops",
        "CCNA 3 class. OSPF on 3 routers. Don't forget passive interfaces on the LANs.",
        "OSPF on two routers, cost 40 on R1 only",
        "VLSM from 192.168.8.0/24 for LANs of 100 and 20 hosts, largest first with no gaps",
        "HSRP on two routers. PC1 can ping its gateway.",
        '"Nothing works" lab. Troubleshoot RIP.',
        "Routing practical: first steps\n\nStatic routes on two routers.",
    ],
)
def test_words_that_ask_for_nothing_more_raise_no_question(text):
    assert missed(text) == []


@pytest.mark.parametrize("text", ["Static routes. Verify with show ip ospf database.", "OSPF, with tab completion"])
def test_a_check_that_the_guide_lacks_is_still_reported(text):
    assert missed(text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("OSPF, router IDs 1.1.1.1 through 3.3.3.3", "ospf.router_id [R2] = 2.2.2.2"),
        ("OSPF. Priorities: R1 255, R2 100", "ospf.priority [R1] = 255"),
        ("OSPF, set R2's router ID manually to 2.0.0.2", "ospf.router_id [R2] = 2.0.0.2"),
        ("HSRP, raise R1's priority from 100 to 150", "fhrp.priority [R1] = 150"),
        ("OSPF on 3 routers, process 7 on every router except R1", "ospf.process_id [R3] = 7"),
        ("HSRP, preempt on R1, also R2", "fhrp.preempt [R2] = yes"),
        ("VRRP rather than HSRP", "fhrp.protocol = vrrp"),
        ("Broken OSPF with a single fault", "lab.fault_count = 1"),
        ("Troubleshoot RIP. Sabotage it in two places", "lab.fault_count = 2"),
        ("Troubleshoot two OSPF faults and one addressing fault", "lab.fault_count = 3"),
        ("Troubleshoot static routes, 2 faults, one an interface left shut down", "lab.fault = interface-shut"),
    ],
)
def test_values_and_counts_are_bound(text, expected):
    assert expected in stated(text)

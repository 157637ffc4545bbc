"""Pasted tables, in the shapes that word processors, spreadsheets and PDF readers leave them in."""

import re
from random import Random
from textwrap import dedent

import pytest

from tests.bench import blueprint
from vector_app.network.blueprint.statements import Conflict, state
from vector_app.network.ios.offline import solved_configs
from vector_app.network.topics import compose
from vector_app.planning.rules.tables import read_tables

HEADER = ["Device", "Interface", "IP Address", "Subnet Mask", "Default Gateway"]
ROWS = [
    ["Mill", "G0/0", "10.1.1.1", "255.255.255.0", "N/A"],
    ["", "Loopback 0", "10.9.9.9", "255.255.255.255", "-"],
    ["Deck", "VLAN 1", "10.1.1.2", "255.255.255.0", "10.1.1.1"],
    ["Till", "NIC", "10.1.1.10", "255.255.255.0", "10.1.1.1"],
]
OFFICE = {
    "device.kind Mill: router",
    "device.kind Deck: switch",
    "device.kind Till: host",
    "interface.address Mill Gi0/0: 10.1.1.1/24",
    "interface.address Mill Lo0: 10.9.9.9/32",
    "interface.address Deck Vl1: 10.1.1.2/24",
    "interface.address Till: 10.1.1.10/24",
    "device.gateway Deck: 10.1.1.1",
    "device.gateway Till: 10.1.1.1",
}
STYLES = {
    "tabs": "\t".join,
    "pipes": " | ".join,
    "markdown": lambda cells: f"| {' | '.join(cells)} |",
    "bold": lambda cells: f"|{'|'.join(f'**{cell}**' if cell else '' for cell in cells)}|",
    "boxes": lambda cells: f"│ {' │ '.join(cells)} │",
    "commas": ",".join,
    "quoted": lambda cells: ", ".join(f'"{cell}"' for cell in cells),
    "semicolons": "; ".join,
    "aligned": lambda cells: "".join(cell.ljust(18) for cell in cells),
    "ragged": "  ".join,
    "spaces": " ".join,
    "non-breaking": lambda cells: "\t".join(cell.replace(" ", "\u00a0") + "\u00a0" for cell in cells),
}


def read(text, so_far=None):
    """Every word that was taken must be in a verbatim quote."""
    tables = read_tables(text, so_far)
    quotes = [each.quote for each in (*tables.statements, *tables.remarks)]
    assert all(quote and quote in text for quote in quotes)
    quoted = set(re.findall(r"[^\W_]+", " ".join(quotes)))
    for start, end in tables.spans:
        assert set(re.findall(r"[^\W_]+", text[start:end])) <= quoted
    return tables


def stated(text, kinds=False, so_far=None):
    tables = read(dedent(text).strip("\n"), so_far)
    assert not tables.remarks
    found = (each for each in tables.statements if kinds or each.key != "device.kind")
    return {f"{each.key} {each.scope}".strip() + f": {each.shown}" for each in found}


def rest(text):
    for start, end in reversed(read(text).spans):
        text = text[:start] + text[end:]
    return text.split()


@pytest.mark.parametrize("has_header", [True, False])
@pytest.mark.parametrize("style", STYLES)
def test_an_addressing_table_reads_the_same_however_it_is_laid_out(style, has_header):
    rows = [HEADER, *ROWS] if has_header else ROWS
    text = "Static routes\r\n\r\nTable 1: Addressing\r\n" + "\r\n".join(map(STYLES[style], rows)) + "\r\n\r\n1. Save."
    assert stated(text, kinds=True) == OFFICE
    assert rest(text) == ["Static", "routes", "1.", "Save."]


@pytest.mark.parametrize("seed", range(6))
def test_columns_may_come_in_any_order(seed):
    order = Random(seed).sample(range(5), 5)
    assert stated("\n".join("\t".join(row[place] for place in order) for row in [HEADER, *ROWS]), kinds=True) == OFFICE


@pytest.mark.parametrize(
    "header",
    [
        "Hostname|Port|IPv4|Netmask|GW",
        "NODE|INTF|ADDR|MASK|DG",
        "Name|Int.|IP address (static)|Prefix length|Gateway address",
        "|Interface name|Host IP|Subnet|Def. GW",
    ],
)
def test_headers_have_many_spellings(header):
    assert stated("\n".join(f"|{row}|" for row in [header, *map("|".join, ROWS)]), kinds=True) == OFFICE


def test_borders_and_empty_rows_are_passed_over():
    rows = [STYLES["markdown"](row) for row in (HEADER, *ROWS)]
    text = "\n".join(["+---+---+", rows[0], "|:--|--:|", rows[1], "| | | | | |", rows[2], "", *rows[3:], "+===+===+"])
    assert stated(text, kinds=True) == OFFICE
    assert rest(text) == []


CASES = {
    "dual stack with merged cells": (
        """
        Device\tInterface\tIP Address / Prefix\tDefault Gateway
        R1\tG0/0/0\t192.168.0.1 /24\tN/A
        \t\t2001:db8:acad::1/64\t
        FE80::1 link-local
        G0/0/1.10\t192.168.1.1/24\tN/A
        PC-A\tNIC\t2001:db8:acad::3/64\tfe80::1
        PC-B\tNIC\tDHCP\tDHCP
        """,
        """
        interface.address R1 Gi0/0/0: 192.168.0.1/24
        interface.ipv6_address R1 Gi0/0/0: 2001:db8:acad::1/64
        interface.ipv6_address R1 Gi0/0/0: fe80::1
        interface.address R1 Gi0/0/1.10: 192.168.1.1/24
        interface.ipv6_address PC-A: 2001:db8:acad::3/64
        device.ipv6_gateway PC-A: fe80::1
        interface.dhcp PC-B: yes
        """,
    ),
    "a column for each family": (
        """
        Device | Interface | IPv4 Address | Mask | IPv6 Address | Prefix | Link-local | Description
        R1 | Gig 0/0 | 10.0.0.1 | /26 | 2001:db8::1 | 64 | FE80::1 | Sales side
        R1 | Gig 0/1 | ______ | | 2001:db8:1::/64 eui-64 | | |
        """,
        """
        interface.address R1 Gi0/0: 10.0.0.1/26
        interface.ipv6_address R1 Gi0/0: 2001:db8::1/64
        interface.ipv6_address R1 Gi0/0: fe80::1
        basics.description R1 Gi0/0: Sales side
        ipv6.eui_64 R1 Gi0/1: yes
        subnet.ipv6_prefix R1 Gi0/1: 2001:db8:1::/64
        """,
    ),
    "hosts with their ports": (
        """
        Host    IP address    Mask   Gateway     VLAN         Switch port
        Anna    10.1.10.5     24     10.1.10.1   10           S1 Fa0/3
        Bob     10.1.20.5     24                 20 (Staff)   S1 Fa0/4
        """,
        """
        interface.address Anna: 10.1.10.5/24
        interface.address Bob: 10.1.20.5/24
        device.gateway Anna: 10.1.10.1
        interface.vlan Anna: 10
        interface.vlan Bob: 20
        vlan.name VLAN 20: Staff
        network.cable: Anna to S1 Fa0/3
        network.cable: Bob to S1 Fa0/4
        """,
    ),
    "a cable listed from both ends": (
        """
        Device;Interface;IPv4;Connects to
        R1;Gi0/0;10.0.0.1/30;R2
        R2;Gi0/1;10.0.0.2/30;R1
        Web Server;Fa0;;R2 (G0/2)
        """,
        """
        interface.address R1 Gi0/0: 10.0.0.1/30
        interface.address R2 Gi0/1: 10.0.0.2/30
        network.cable: R1 Gi0/0 to R2 Gi0/1
        network.cable: Web-Server to R2 Gi0/2
        """,
    ),
    "VLANs with ports": (
        """
        | VLAN | Name | Interface Assigned |
        | 10 | Management | S1: VLAN 10 <br> S2: VLAN 10 |
        | 30 | Human Resources | S2: F0/18, S1 Fa0/7 - 8 |
        | | | S2: F0/2, 5 |
        | 1000 | Native | N/A |
        """,
        """
        vlan.exists VLAN 10: yes
        vlan.exists VLAN 30: yes
        vlan.exists VLAN 1000: yes
        vlan.name VLAN 10: Management
        vlan.name VLAN 30: Human_Resources
        vlan.name VLAN 1000: Native
        ipv4.management S1 VLAN 10: yes
        ipv4.management S2 VLAN 10: yes
        interface.vlan S2 Fa0/18: 30
        interface.vlan S1 Fa0/7: 30
        interface.vlan S1 Fa0/8: 30
        interface.vlan S2 Fa0/2: 30
        interface.vlan S2 Fa0/5: 30
        """,
    ),
    "VLANs from a spreadsheet": (
        """
        VLAN ID,Name,Subnet,Gateway,Ports
        10,Staff,10.1.10.0/24,10.1.10.254,Fa0/1-2,Fa0/5
        """,
        """
        vlan.exists VLAN 10: yes
        vlan.name VLAN 10: Staff
        subnet.prefix VLAN 10: 10.1.10.0/24
        subnet.gateway VLAN 10: 10.1.10.254
        interface.vlan Fa0/1: 10
        interface.vlan Fa0/2: 10
        interface.vlan Fa0/5: 10
        """,
    ),
    "VLANs with members and a purpose": (
        """
        VLAN      Purpose      Network      Mask              Members
        VLAN 5    Guests       10.5.0.0     255.255.255.128   PC1, PC2
        VLAN 99   Management
        """,
        """
        vlan.exists VLAN 5: yes
        vlan.exists VLAN 99: yes
        vlan.name VLAN 5: Guests
        vlan.name VLAN 99: Management
        vlan.management VLAN 99: yes
        subnet.prefix VLAN 5: 10.5.0.0/25
        interface.vlan PC1: 5
        interface.vlan PC2: 5
        """,
    ),
    "ports with their VLANs": (
        "Switch,Port,VLAN\nS1,Fa0/1-2,10\n,Fa0/4,20",
        "interface.vlan S1 Fa0/1: 10\ninterface.vlan S1 Fa0/2: 10\ninterface.vlan S1 Fa0/4: 20",
    ),
    "cabling": (
        """
        From   Port     To     Port     Cable
        R1     G0/0     S1     G0/1     straight-through
        S1     F0/6     PC-A   NIC      straight-through
        S1     F0/1-2   S2     F0/3-4   crossover
        """,
        """
        network.cable: R1 Gi0/0 to S1 Gi0/1
        network.cable: S1 Fa0/6 to PC-A
        network.cable: S1 Fa0/1 to S2 Fa0/3
        network.cable: S1 Fa0/2 to S2 Fa0/4
        """,
    ),
    "cabling with no header": (
        "R1 G0/0 | S1 F0/5\nS1 F0/6 | PC-A",
        "network.cable: R1 Gi0/0 to S1 Fa0/5\nnetwork.cable: S1 Fa0/6 to PC-A",
    ),
    "host counts": (
        "Network\tHosts needed\nSales LAN\t100\nR1 LAN\t20 hosts\nR1-R2 link\t2",
        """
        subnet.size the LAN of Sales: 100
        subnet.size the LAN of R1: 20
        network.cable: R1 to R2
        network.link_length: 30
        """,
    ),
    "subnets": (
        "LAN | Network address | Gateway | Broadcast\nStores | 10.0.0.64/26 | 10.0.0.65 | 10.0.0.127",
        "subnet.prefix the LAN of Stores: 10.0.0.64/26\nsubnet.gateway the LAN of Stores: 10.0.0.65",
    ),
    "OSPF settings": (
        "OSPF\nRouter | Router ID | Priority\nR1 | 1.1.1.1 | 255\nR2 | 2.2.2.2 | -",
        "ospf.router_id R1: 1.1.1.1\nospf.priority R1: 255\nospf.router_id R2: 2.2.2.2",
    ),
    "the same header in another topic": (
        "Spanning tree\nSwitch | VLAN | Priority\nS1 | 10 | 4096",
        "stp.priority S1 VLAN 10: 4096\nvlan.exists VLAN 10: yes",
    ),
    "roles": (
        "VLAN | Virtual IP | Active\n10 | 10.0.10.1 | D1",
        "vlan.exists VLAN 10: yes\nfhrp.address VLAN 10: 10.0.10.1\nfhrp.role D1 VLAN 10: active",
    ),
    "passwords": (
        "Device   Enable secret   Username   Password\nR1       class           ops        0ps!",
        "passwords.enable_secret R1: class\nlogin.user R1: ops\nlogin.secret R1 ops: 0ps!",
    ),
    "pools": (
        "Pool | Network | DNS server | Excluded | Lease\nSTAFF | 10.1.1.0/24 | 9.9.9.9 | 10.1.1.1 - 10.1.1.20 | 2 days",
        """
        network.subnets: 10.1.1.0/24
        dhcp.pool the LAN of 10.1.1.0/24: STAFF
        dhcp.dns the LAN of 10.1.1.0/24: 9.9.9.9
        dhcp.excluded: 10.1.1.1 to 10.1.1.20
        dhcp.lease the LAN of 10.1.1.0/24: 2880
        """,
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_each_kind_of_table_states_what_it_holds(case):
    text, expected = CASES[case]
    assert stated(text) == set(dedent(expected).strip().split("\n"))


def test_one_table_may_follow_another_with_no_gap():
    text = "Device\tInterface\tAddress\nR1\tG0/0\t10.0.0.1/24\nVLAN\tName\n10\tSales"
    assert stated(text) == {
        "interface.address R1 Gi0/0: 10.0.0.1/24",
        "vlan.exists VLAN 10: yes",
        "vlan.name VLAN 10: Sales",
    }


@pytest.mark.parametrize(
    ("row", "kind"),
    [
        ("Swindon | G0/0 | 10.0.0.1/24 |", "router"),
        ("Core | G0/0 | 10.0.0.1/24 |", "router"),
        ("Core | VLAN 10 | 10.0.0.1/24 |", "switch"),
        ("MLS1 | G0/1 | 10.0.0.1/24 |", "switch"),
        ("Server-SW | | 10.0.0.2/24 | 10.0.0.1", "switch"),
        ("PC 1 | Fa0/0 | 10.0.0.2/24 |", "host"),
        ("Reception | | 10.0.0.2/24 | 10.0.0.1", "host"),
        ("Oak (switch) | | 10.0.0.2/24 | 10.0.0.1", "switch"),
    ],
)
def test_a_devices_kind_comes_from_its_name_and_its_interfaces(row, kind):
    assert read(f"Device | Interface | Address | Gateway\n{row}").statements[0].value == kind


def test_a_device_of_the_lab_so_far_keeps_its_spelling_and_kind():
    so_far = blueprint("ssh", state("device.kind", "switch", device="Oak"))
    assert "device.kind Oak: switch" in stated("Device | Address\nOAK | 10.0.0.2/24", kinds=True, so_far=so_far)


@pytest.mark.parametrize(
    ("row", "outcome", "quote"),
    [
        ("R2 | G0/0 | 10.0.2.300 | | ", "not_read", "10.0.2.300"),
        ("R2 | G0/0 | 10.0.2.1 | 255.255.0.255 | ", "not_read", "255.255.0.255"),
        ("R2 | G0/0 | 10.0.2.1/24 | 255.255.0.0 | ", "not_read", "255.255.0.0"),
        ("R2 | G0/0 | 10.0.2.1 | /24 | in the basement", "not_read", "in the basement"),
        ("R2 | Wlan-7/x | 10.0.2.1 | /24 | ", "not_read", "R2 | Wlan-7/x | 10.0.2.1 | /24"),
        ("R2 | Tunnel0 | 10.0.2.1 | /24 | ", "not_kept", "R2 | Tunnel0 | 10.0.2.1 | /24"),
        ("R2 | S0/1/0 (DCE) | 10.0.2.1 | /30 | ", "not_kept", "R2 | S0/1/0 (DCE) | 10.0.2.1 | /30"),
    ],
)
def test_a_cell_that_cannot_be_used_is_reported_and_the_other_rows_stand(row, outcome, quote):
    tables = read(f"Device | Interface | Address | Mask | Rack\n{row}\nR1 | G0/0 | 10.0.1.1 | /24 |")
    assert [(remark.state, remark.quote) for remark in tables.remarks] == [(outcome, quote)]
    assert tables.statements[-1].value == "10.0.1.1/24"


def test_a_header_that_could_be_two_topics_settings_is_asked_about():
    [remark] = read("OSPF and HSRP\nRouter | Priority | Router ID\nR1 | 110 | 1.1.1.1").remarks
    assert "OSPF priority" in remark.detail


@pytest.mark.parametrize(
    "text",
    [
        "VLANs, trunks, ports\nRouters, switches, hosts\nR1, R2, R3\nPC1, PC2, PC3",
        "VLAN 10 Nurses: S1 F0/6\nVLAN 20 Billing: S2 F0/18",
        "1.\tConfigure R1\n2.\tConfigure R2\n3.\tSave",
        "1\tConfigure R1\n2\tConfigure R2",
        "R1 is 10.1.1.1/24\nR2 is 10.1.1.2/24",
        "interface G0/0\nip address 10.1.1.1 255.255.255.0\ndns-server 8.8.8.8\ndefault-router 10.1.1.1",
        "Router identities\nR1 1.1.1.1\nR2 2.2.2.2",
        "Device, interface, address: use whatever you like.\nThanks, Jo",
    ],
)
def test_prose_and_lists_are_not_tables(text):
    assert read(text).spans == []


def test_a_table_gives_that_exact_network_and_teaches_nothing_by_itself():
    table = read("\n".join(map("\t".join, [HEADER, *ROWS])))
    composition = compose(blueprint("ssh", *table.statements))
    assert not [row for row in composition.requirements() if row.is_missed]
    assert composition.lab.topics == ["ssh"]
    assert "ip default-gateway 10.1.1.1" in solved_configs(composition.lab)["Deck"]


def test_two_rows_with_one_address_are_both_quoted():
    table = read("Device,Port,Address\nR1,G0/0,10.0.0.1/24\nPC1,NIC,10.0.0.5/24\nPC2,NIC,10.0.0.5/24")
    with pytest.raises(Conflict, match=r"PC1,NIC,10\.0\.0\.5/24.*PC2,NIC,10\.0\.0\.5/24"):
        compose(blueprint("ipv4-addressing", *table.statements))


def test_a_long_table_is_read_whole():
    rows = [f"PC{number}\tNIC\t10.{number // 250}.{number % 250}.9/24" for number in range(700)]
    assert len(read_tables("\n".join(["Device\tInterface\tAddress", *rows])).statements) == 1400


@pytest.mark.parametrize("seed", range(4))
def test_a_scrambled_table_never_crashes_or_drops_a_word(seed):
    random = Random(seed)
    tables = [dedent(text).strip("\n") for text, _ in CASES.values()]
    pieces = [piece for text in tables for piece in re.split(r"[|\t,;\n]|  +", text)]
    pieces += [
        "0",
        "99999",
        "/33",
        "::",
        "VLAN 0",
        "Vlan99999",
        "G0/0-",
        "é",
        '"',
        "(",
        "S0/0/0",
        "Po1",
        "Null0",
        "1,2",
    ]
    for _ in range(60):
        parts = re.split(r"([|\t,;\n]|  +)", random.choice(tables))
        for _ in range(random.randint(1, 4)):
            parts[random.randrange(len(parts))] = random.choice(pieces)
        read("".join(parts))


def test_lines_that_end_in_a_bare_carriage_return_are_lines():
    assert stated("\r".join(",".join(row) for row in (HEADER, *ROWS)), kinds=True) == OFFICE


@pytest.mark.parametrize("style", ["commas", "semicolons", "aligned", "tabs"])
def test_a_name_that_no_device_can_have_is_reported_and_the_rows_below_it_are_read(style):
    rows = [HEADER, *ROWS[:2], ["Caf\u00e9", "NIC", "10.1.1.77", "255.255.255.0", "10.1.1.1"], *ROWS[2:]]
    tables = read("\n".join(map(STYLES[style], rows)))

    assert {f"{each.key} {each.scope}: {each.shown}" for each in tables.statements} == OFFICE
    assert [row.quote for row in tables.remarks] == [STYLES[style](rows[3]).strip(), "Caf\u00e9"]

"""What the built-in rules make of a message, without a run around them."""

import math
from functools import cache
from itertools import combinations
from pathlib import Path

import pytest
import yaml

from tests.editor.agent_client import links, names
from vector_app.editor.agent.understanding import Wish
from vector_app.editor.lookup import EditError
from vector_app.services.drafts import device_templates

pytestmark = pytest.mark.django_db

BASE = "three routers in a line with a PC on R1"


search = cache(device_templates.search)


@cache
def built(*messages):
    graph = pause = None
    for message in messages:
        told = Wish(message).story(graph, pause, search)
        graph, pause = told.graph, told.pause
    return graph


def described(graph):
    """Every link, property and address, and each device that has no link."""
    nodes, cables = graph.nodes.values(), graph.connections.values()
    return sorted(
        [
            *links(graph),
            *(node.name for node in nodes if not graph.connections_of(node.id)),
            *(f"{node.name}={value}" for node in nodes for value in node.properties.values()),
            *(f"{graph.nodes[end.node].name}={end.address}" for link in cables for end in link.ends if end.address),
        ]
    )


CREATIONS = {
    "three routers in a triangle with a PC on each": "R1-R2 R2-R3 R1-R3 PC1-R1 PC2-R2 PC3-R3",
    "Create a ring of 4 routers.": "R1-R2 R2-R3 R3-R4 R1-R4",
    "a 4-router ring": "R1-R2 R2-R3 R3-R4 R1-R4",
    "FOUR ROUTERS IN A SQUARE": "R1-R2 R2-R3 R3-R4 R1-R4",
    "build a triangle": "R1-R2 R2-R3 R1-R3",
    "thre rotuers in a traingle": "R1-R2 R2-R3 R1-R3",
    "a full mesh of four routers": "R1-R2 R1-R3 R1-R4 R2-R3 R2-R4 R3-R4",
    "three switches connected to each other": "SW1-SW2 SW1-SW3 SW2-SW3",
    "two routers back to back": "R1-R2",
    "two connected routers": "R1-R2",
    "a star of 4 routers": "R1-R2 R1-R3 R1-R4",
    "hub and spoke with three spokes": "R1-R2 R1-R3 R1-R4",
    "a hub router and 2 spokes": "R1-R2 R1-R3",
    "three PCs in a star around a switch": "PC1-SW1 PC2-SW1 PC3-SW1",
    "2 spines and 2 leaves": "SW1-SW3 SW1-SW4 SW2-SW3 SW2-SW4",
    "a line of three routers with a PC at each end": "R1-R2 R2-R3 PC1-R1 PC2-R3",
    "two routers in a line, each with two PCs": "R1-R2 PC1-R1 PC2-R1 PC3-R2 PC4-R2",
    "2 routers in a row with a switch on each and a PC on each switch": "R1-R2 R1-SW1 R2-SW2 PC1-SW1 PC2-SW2",
    "a router connected to a switch with 2 PCs": "R1-SW1 PC1-SW1 PC2-SW1",
    "a switch with two PCs and a server": "PC1-SW1 PC2-SW1 SRV1-SW1",
    "two PCs with a router between them": "PC1-R1 PC2-R1",
    "three routers named Oslo, Bergen and Core in a line": "Bergen-Oslo Bergen-Core",
    "routers R1 through R3 in a ring": "R1-R2 R2-R3 R1-R3",
    "R1, R2 and SW1 in a line": "R1-R2 R2-SW1",
    "add a router and a switch and connect them": "R1-SW1",
    "two BGP routers in AS 65001 and 65002, connected": "R1-R2 R1=65001 R2=65002",
    "a switch in VLAN 20 with a PC": "PC1-SW1 SW1=20",
    "two PCs on a hub": "LAN1-PC1 LAN1-PC2",
    "two printers on a bridge": "LAN1-PC1 LAN1-PC2",
    "PC - switch - router": "PC1-SW1 R1-SW1",
    "two routers daisy-chained together, with a laptop on the last one": "R1-R2 PC1-R2",
    "add two routers": "R1 R2",
    "three routers with a server on each": "R1-R2 R2-R3 R1-SRV1 R2-SRV2 R3-SRV3",
    "two routers on a switch, and add a PC to each router": "R1-SW1 R2-SW1 PC1-R1 PC2-R2",
    "two routers, each with a switch and a PC": "R1-R2 R1-SW1 R2-SW2 PC1-SW1 PC2-SW2",
    "build a router-on-a-stick with a server": "R1-SW1 SRV1-SW1",
    "two switches connected with 3 cables": "SW1-SW2 SW1-SW2 SW1-SW2",
    "three switches, each linked to all the others": "SW1-SW2 SW1-SW3 SW2-SW3",
}
CHANGES = {
    "add a branch router behind R3 with two PCs": "+R3-R4 +PC2-R4 +PC3-R4",
    "put a fourth router between R1 and R2": "-R1-R2 +R1-R4 +R2-R4",
    "insert a switch called Edge into the R2-R3 link": "-R2-R3 +Edge-R2 +Edge-R3",
    "put a router between R1 and R3": "+R1-R4 +R3-R4",
    "add a switch and connect it to R1": "+R1-SW1",
    "add a switch. Add two PCs to it, then conect it to r3": "+PC2-SW1 +PC3-SW1 +R3-SW1",
    "add a PC to R2 and R3": "+PC2-R2 +PC3-R3",
    "add a server to every router": "+R1-SRV1 +R2-SRV2 +R3-SRV3",
    "add a switch connected to all routers": "+R1-SW1 +R2-SW1 +R3-SW1",
    "give R2 two PCs": "+PC2-R2 +PC3-R2",
    "add R7 and connect it to router 2": "+R2-R7",
    "connect R3 to a new switch": "+R3-SW1",
    "close the ring": "+R1-R3",
    "add a router connected to both R1 and R3": "+R1-R4 +R3-R4",
    "take PC1 off R1 and put it on R2": "-PC1-R1 +PC1-R2",
    "link R1 and R3": "+R1-R3",
    "add a second link between R1 and R2": "+R1-R2",
    "connect the routers in a ring": "+R1-R3",
    "disconnect R2 from R3": "-R2-R3 +R3",
    "remove the link between R3 and R2": "-R2-R3 +R3",
    "unplug R2 Gi0/1": "-R2-R3 +R3",
    "delete R3 and the PC": "-R2-R3 -PC1-R1",
    "remove the last router": "-R2-R3",
    "move PC1 to R3": "-PC1-R1 +PC1-R3",
    "rename R3 to Core and PC1 to alice": "-R2-R3 +Core-R2 -PC1-R1 +R1-alice",
    "add a switch on R3 and call it Hub": "+Hub-R3",
    "set PC1's address to 10.1.0.10/24": "+PC1=10.1.0.10/24",
    "give R2 Gi0/1 the address 10.0.0.1 255.255.255.252": "+R2=10.0.0.1/30",
    "set the IP of R2 towards R3 to 10.0.0.1/30": "+R2=10.0.0.1/30",
    "use 10.0.12.0/30 between R1 and R2": "+R1=10.0.12.1/30 +R2=10.0.12.2/30",
    "add a BGP router behind R3 and set its AS to 65010": "+R3-R4 +R4=65010",
    "add an access switch to R3, put it in vlan 30": "+R3-SW1 +SW1=30",
    "replace R2 with a switch": "-R1-R2 -R2-R3 +R1-SW1 +R3-SW1",
    "use 10.0.0.0/30 between R1 and PC1. Replace PC1 by a server": "-PC1-R1 +R1-SRV1 +R1=10.0.0.1/30",
    "add a PC to every router without one": "+PC2-R2 +PC3-R3",
    "connect R1 and R3 with two links": "+R1-R3 +R1-R3",
    "can you hook a DNS server up to R2?": "+R2-SRV1",
    "I no longer need the PC": "-PC1-R1",
    "make R3 and R1 adjacent": "+R1-R3",
}
REFUSALS = {
    "add a PC to R2 and remove R3 tomorrow": ["“remove R3 tomorrow”", "know “tomorrow”"],
    "add a firewall between R1 and R2": ["firewall"],
    "don't remove R1": ["“don't remove R1”"],
    "remove all routers except R1": ["except"],
    "add a wireless router": ["wireless"],
    "connect R1 to R9": ["no device named R9"],
    "connect R1 to R2": ["already"],
    "remove the router": ["R1, R2 or R3"],
    "replace R2 with two switches": ["one device in the place of one"],
    "replace R2 with a PC": ["port"],
    "add a PC to R1 without one": ["has one already"],
    "add a router without a PC": ["did not understand"],
    "add routers": ["how many"],
    "add 0 routers": ["how many"],
    "add 100000000 PCs": ["VECTOR_MAX_DEVICES"],
    "four switches in a triangle": ["3 devices, not 4"],
    "add two routers called North": ["1 name for 2 devices"],
    "connect it to R1": ["which device “it”"],
    "add a switch and undo": ["by itself"],
    "connect R1 to R3 router": ["did not understand"],
    "core " * 2000: ["at most 1,000 words"],
    "???": ["did not understand"],
}


def difference(message):
    before, after = described(built(BASE)), described(built(BASE, message))
    for kept in [each for each in before if each in after]:
        before.remove(kept)
        after.remove(kept)
    return sorted([*(f"-{each}" for each in before), *(f"+{each}" for each in after)])


def outcomes(read, messages):
    for message in messages:
        try:
            yield message, read(message)
        except EditError as error:
            yield message, str(error)


def test_networks_are_built_from_plain_forms():
    found = dict(outcomes(lambda message: described(built(message)), CREATIONS))
    assert found == {message: sorted(wanted.split()) for message, wanted in CREATIONS.items()}


def test_changes_do_what_was_said_and_no_more():
    found = dict(outcomes(difference, CHANGES))
    assert found == {message: sorted(wanted.split()) for message, wanted in CHANGES.items()}


def test_a_refusal_says_what_is_wrong():
    found = dict(outcomes(difference, REFUSALS))
    assert {message: cause for message, cause in found.items() if not all(w in cause for w in REFUSALS[message])} == {}


def test_messages_in_other_words_are_read_rightly():
    wanted = yaml.safe_load(Path(__file__).with_name("paraphrases.yaml").read_text())
    found = [
        (message, result, sorted(table[message].split()))
        for table, read in ((wanted["creating"], lambda text: described(built(text))), (wanted["changing"], difference))
        for message, result in outcomes(read, table)
    ]
    assert [each for each in found if each[1] != each[2]] == []


def test_named_ports_are_used():
    graph = built(BASE, "connect R1 g0/5 to GigabitEthernet0/6 on R3")
    assert {"R1 Gi0/5", "R3 Gi0/6"} in [{graph.label(end) for end in link.ends} for link in graph.connections.values()]


def test_a_ring_looks_like_a_ring_with_its_hosts_outside():
    spots = {node.name: (node.x, node.y) for node in built("a ring of 7 routers with a PC on each").nodes.values()}
    ring = [spots[f"R{number}"] for number in range(1, 8)]
    centre = [sum(axis) / 7 for axis in zip(*ring, strict=True)]
    radius, side = math.dist(ring[0], centre), math.dist(ring[0], ring[1])
    assert [math.dist(spot, centre) for spot in ring] == pytest.approx([radius] * 7, abs=2)
    assert [math.dist(ring[index - 1], ring[index]) for index in range(7)] == pytest.approx([side] * 7, abs=2)
    assert all(math.dist(spots[f"PC{number}"], centre) > radius for number in range(1, 8))


def test_new_devices_land_clear_of_the_others_which_stay_put():
    first = "three routers in a triangle with 2 PCs on each"
    before, after = built(first), built(first, "put a router between R1 and R2", "add a square of switches")
    spots = {node.name: (node.x, node.y) for node in after.nodes.values()}
    assert all(spots[node.name] == (node.x, node.y) for node in before.nodes.values())
    assert spots["R4"] == pytest.approx([(a + b) / 2 for a, b in zip(spots["R1"], spots["R2"], strict=True)], abs=1)
    assert min(math.dist(a, b) for a, b in combinations(spots.values(), 2)) > 100
    assert len(names(after)) == 14

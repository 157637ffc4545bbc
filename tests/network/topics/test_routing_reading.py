import re
from pathlib import Path

import pytest

from tests.network.topics.test_routing_plan import routes
from vector_app.language.data_files import read_yaml
from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.statements import state
from vector_app.network.ios.offline import Rehearsal
from vector_app.network.topics import compose
from vector_app.planning.rules.reader import read

READINGS = {
    "On R2 add static routes to 10.1.0.0/24 via R1 and to 10.3.0.0/24 via R3": [
        state("static.route", {"to": "10.1.0.0/24"}, device="R2", peer="R1"),
        state("static.route", {"to": "10.3.0.0/24"}, device="R2", peer="R3"),
    ],
    "Static routing: R1 uses recursive static routes, R2 uses directly connected static routes": [
        state("routing.style", "next-hop", device="R1"),
        state("routing.style", "exit-interface", device="R2"),
    ],
    "OSPF. R2 has a default route to the ISP at 209.165.200.225 and propagates it through OSPF": [
        state("default_route.route", {"next_hop": "209.165.200.225"}, device="R2", peer="ISP"),
        state("default_route.advertise", True, device="R2"),
    ],
    "Primary default route via ISP1, backup default route via ISP2 with an AD of 25": [
        state("default_route.route", {}, peer="ISP1"),
        state("floating.route", {"to": "default", "distance": 25}, peer="ISP2"),
    ],
    "BGP. AS 65010: R1, R2. R3 is in AS 65020, with next-hop-self on R2": [
        state("bgp.as_number", 65010, device="R1"),
        state("bgp.as_number", 65010, device="R2"),
        state("bgp.as_number", 65020, device="R3"),
        state("bgp.next_hop_self", True, device="R2"),
    ],
    "BGP: prefer ISP1 with local preference 300, and prepend twice toward ISP2": [
        state("bgp_policy.local_preference", 300, peer="ISP1"),
        state("bgp_policy.prepend_count", 2, peer="ISP2"),
    ],
    "Mutual redistribution on R2, with OSPF into RIP at metric 5": [
        state("redistribution.boundary", True, device="R2"),
        state("redistribution.direction", {"source": "ospf", "into": "rip"}),
        state("redistribution.direction", {"source": "rip", "into": "ospf"}),
        state("redistribution.metric", 5, item="rip"),
    ],
}


def stated_by(text):
    return [statement.model_copy(update={"quote": ""}).model_dump() for statement in read(text, Blueprint()).statements]


@pytest.mark.parametrize("text", READINGS)
def test_each_detail_goes_to_its_own_router_and_neighbour(text):
    stated = stated_by(text)
    assert [str(each) for each in READINGS[text] if each.model_dump() not in stated] == []


def test_naming_the_routers_of_the_only_protocol_does_not_keep_it_off_others():
    assert "routing.protocol" not in [each["key"] for each in stated_by("OSPF on R1 and R2")]


def test_next_hops_and_destinations_become_the_addresses_when_no_others_are_given():
    text = (
        "Static routes on 3 routers. R1: route to 10.3.0.0/24 via 172.16.0.2. R3: route to 10.1.0.0/24 via 172.16.0.5."
    )
    composition = compose(Blueprint().stating(read(text, Blueprint()).statements))
    assert "ip route 10.3.0.0 255.255.255.0 172.16.0.2" in routes(composition, "R1")
    assert "ip route 10.1.0.0 255.255.255.0 172.16.0.1" in routes(composition, "R2")


REQUESTS = read_yaml(Path(__file__).with_name("routing_requests.yaml"))


@pytest.mark.parametrize("text", REQUESTS)
def test_a_request_gives_the_lines_that_it_asks_for(text):
    composition = compose(Blueprint().stating(read(text, Blueprint()).statements))
    lab = composition.lab
    configs = Rehearsal(lab.topology, lab.configs, lab.solution).configs()
    for name, patterns in REQUESTS[text].items():
        lines = [line.strip() for line in configs[name]]
        for pattern in patterns:
            has = any(re.fullmatch(pattern.removeprefix("!"), line) for line in lines)
            assert has != pattern.startswith("!"), f"{name}: {pattern}"
    assert [each.quote for each in composition.requirements() if each.state == "not_kept"] == []

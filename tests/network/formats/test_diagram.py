import os
import subprocess
import sys
from collections import Counter
from ipaddress import ip_interface
from itertools import combinations, pairwise
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from vector_app.network.formats.diagram import draw_topology, render_svg
from vector_app.network.ios.design import Design
from vector_app.network.ios.offline import AddressRow
from vector_app.network.lab.topology import Topology

KINDS = {"R": "router", "I": "router", "S": "switch", "P": "host"}


def line(count):
    return " ".join(f"R{n}-R{n + 1}" for n in range(1, count))


def ring(count):
    return f"{line(count)} R{count}-R1"


def star(count):
    return " ".join(f"R1-R{n}" for n in range(2, count + 1))


def mesh(count):
    return " ".join(f"R{a}-R{b}" for a, b in combinations(range(1, count + 1), 2))


def pcs(count):
    return "".join(f" R{n}-PC{n}" for n in range(1, count + 1))


class Picture:
    """The SVG for cables written as `R1-R2 R2-PC1`, read back. Each cable between routed ports is a subnet."""

    def __init__(self, cables, positions=None, rows=()):
        used, links, rows = Counter(), [], list(rows)
        for index, cable in enumerate(cables.split()):
            ends = []
            for host, name in enumerate(cable.split("-"), 1):
                port = f"eth{used[name]}" if name[0] == "P" else f"GigabitEthernet0/{used[name]}"
                used[name] += 1
                ends.append(f"{name} {port}")
                if "SW" not in cable:
                    rows.append(AddressRow(name, port, ip_interface(f"192.168.{index}.{host}/24")))
            links.append(" -- ".join(ends))
        devices = [{"name": name, "kind": KINDS[name[0]], "position": (positions or {}).get(name)} for name in used]
        self.svg = ElementTree.fromstring(draw_topology(Topology(devices=devices, links=links), Design(rows), "T"))
        self.links = self.svg.findall("{*}g[@class='link']")
        self.devices = {group.get("data-device"): group for group in self.svg.findall("{*}g[@class='device']")}
        self.places = {name: point(group.find("{*}use")) for name, group in self.devices.items()}

    def overlaps(self):
        """Pairs of labels or icons that cover each other."""
        boxes = [(place - 17 - 17j, 34 + 34j) for place in self.places.values()]
        for group in [*self.links, *self.devices.values()]:
            boxes += [(point(rect), point(rect, "width", "height")) for rect in group.findall("{*}rect")]
        return [
            (a, b)
            for (a, a_size), (b, b_size) in combinations(boxes, 2)
            if -b_size.real < (b - a).real < a_size.real and -b_size.imag < (b - a).imag < a_size.imag
        ]

    def run_over(self):
        """Devices that another's cable passes through."""
        return {
            name
            for link in self.links
            for start, end in pairwise(path(link))
            for name, place in self.places.items()
            if name not in (link.get("data-a"), link.get("data-b"))
            and any(abs(start + (end - start) * step / 40 - place) < 22 for step in range(41))
        }


def point(element, x="x", y="y"):
    return complex(float(element.get(x)), float(element.get(y)))


def path(link):
    return [complex(*map(float, pair.split(","))) for pair in link.find("{*}polyline").get("points").split()]


def texts(group):
    return ["".join(text.itertext()) for text in group.findall("{*}text")]


def test_devices_and_links_carry_their_names_and_addresses(lab):
    title = '</title><script>&"\x03 é'
    svg = ElementTree.fromstring(render_svg(lab.model_copy(update={"title": title})))
    assert svg.find("{*}title").text == title.replace("\x03", "")
    link = svg.find("{*}g[@data-link='R1 Gi0/0 -- R2 Gi0/0']")
    assert (link.get("data-b"), link.get("data-b-port")) == ("R2", "GigabitEthernet0/0")
    assert texts(link) == ["Gi0/0 .1", "Gi0/0 .2", "10.0.12.0/30"]
    assert texts(svg.find("{*}g[@data-device='SW1']")) == ["SW1", "192.168.1.0/24"]
    assert texts(svg.find("{*}g[@data-a='PC1']")) == ["eth0 .10", "Gi0/1"]


def test_an_address_with_no_subnet_beside_it_is_written_in_full():
    rows = [
        AddressRow("R1", "Loopback0", ip_interface("10.255.0.1/32")),
        AddressRow("R1", "GigabitEthernet0/0.10", ip_interface("10.0.10.1/24"), vlan=10),
        AddressRow("PC1", "eth0", ip_interface("10.0.10.5/24"), vlan=10),
        AddressRow("PC2", "eth0", ip_interface("10.0.20.5/24"), vlan=20),
    ]
    picture = Picture("R1-SW1 SW1-PC1 SW1-PC2", rows=rows)
    assert texts(picture.devices["R1"]) == ["R1", "Lo0 10.255.0.1/32", "Gi0/0.10 10.0.10.1/24"]
    assert texts(picture.devices["PC2"]) == ["PC2", "10.0.20.5/24", "VLAN 20"]


@pytest.mark.parametrize(
    "cables",
    [
        *(shape(count) + pcs(count) for shape in (line, ring, star) for count in (3, 4, 7, 20)),
        *(mesh(count) + pcs(count) for count in (1, 4, 5, 7)),
        ring(4) + pcs(4) + " R1-ISP ISP-PC9",
        "R1-SW1 SW1-SW2 SW2-SW3 SW3-SW1 SW2-PC1 SW2-PC2 SW3-PC3",
        "R1-SW1 R2-SW1 R1-ISP R2-ISP SW1-PC1 SW1-PC2",
        "SW1-SW2 SW1-SW2 SW2-SW3 SW2-SW3 SW1-SW3 SW1-SW3 SW2-PC1 SW3-PC2",
        "R1-SW1 R2-SW2 SW1-SW2 SW1-SW3 SW1-SW4 SW2-SW3 SW2-SW4 SW3-PC1 SW4-PC2 R1-ISP R2-ISP",
    ],
    ids=lambda cables: f"{cables[:18]}+{cables.count('-')}",
)
def test_every_label_is_drawn_and_nothing_hides_anything(cables):
    picture = Picture(cables)
    assert [len(texts(link)) for link in picture.links] == [2 if "SW" in cable else 3 for cable in cables.split()]
    assert not picture.overlaps()
    assert not picture.run_over()


def test_a_line_is_straight_and_a_ring_is_regular():
    places = list(Picture(line(5)).places.values())
    assert len({b - a for a, b in pairwise(places)}) == 1
    assert places[0].imag == places[-1].imag
    places = list(Picture(ring(7)).places.values())
    radii = [abs(place - sum(places) / 7) for place in places]
    assert max(radii) - min(radii) < 2


def test_a_campus_has_its_uplink_on_top_and_its_pcs_below():
    places = Picture("SW1-PC1 R1-SW1 R2-SW1 R1-ISP R2-ISP").places
    assert places["ISP"].imag < places["R1"].imag == places["R2"].imag < places["SW1"].imag < places["PC1"].imag


def test_positions_are_kept_and_a_cable_steps_round_a_device():
    positions = {"R1": (0, 50), "R2": (300, 50), "R3": (600, 50)}
    picture = Picture(ring(3) + " R2-PC1", positions)
    assert {name: picture.places[name] for name in positions} == {"R1": 50j, "R2": 300 + 50j, "R3": 600 + 50j}
    assert not picture.run_over()
    assert not Picture(line(3), {"R1": (0, 0), "R2": (1, 0), "R3": (1, 1)}).overlaps()


def test_parallel_cables_are_drawn_apart():
    middles = [(path(link)[1] + path(link)[-2]) / 2 for link in Picture("SW1-SW2 SW2-SW1 SW1-SW2").links]
    assert min(abs(a - b) for a, b in combinations(middles, 2)) > 16


def test_a_mesh_too_dense_to_label_says_where_to_look():
    picture = Picture(mesh(12))
    assert len(picture.links) == 66
    assert "table" in texts(picture.svg)[0]


NAMES = st.sampled_from(["R1", "R2", "R3", "R4", "SW1", "SW2", "SW3", "PC1", "PC2"])
PLACES = st.floats(allow_nan=False, allow_infinity=False)


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(
    st.lists(st.tuples(NAMES, NAMES).map("-".join), min_size=1, max_size=12),
    st.dictionaries(NAMES, st.tuples(PLACES, PLACES)),
)
def test_any_cabling_can_be_drawn(cables, positions):
    assert len(Picture(" ".join(cables), positions).links) == len(cables)
    assert not Picture(" ".join(cables)).overlaps()


def test_the_picture_is_the_same_in_another_process(lab):
    code = (
        "import sys; from vector_app.network.formats.diagram import Lab, render_svg;"
        "print(render_svg(Lab.model_validate_json(sys.argv[1])), end='')"
    )
    command = [sys.executable, "-c", code, lab.model_dump_json()]
    assert subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": "7"}, text=True) == render_svg(lab)

from xml.etree import ElementTree

from tests.bench import composed
from vector_app.network.blueprint.statements import state
from vector_app.network.formats.diagram import render_svg
from vector_app.network.formats.table import addressing_table


def column(lab, heading):
    table = addressing_table(lab)
    ports = (f"{device} {port}" for device, port in zip(table["Device"], table["Interface"], strict=True))
    return {port: cell for port, cell in zip(ports, table[heading], strict=True) if cell}


def labels(lab):
    svg = ElementTree.fromstring(render_svg(lab))
    return {
        group.get("data-link") or group.get("data-device"): [text.text for text in group.findall("{*}text")]
        for group in svg.findall("{*}g")
    }


def test_switch_ports_show_the_design_and_not_the_faults():
    faults = [state("lab.fault", kind) for kind in ("native-mismatch", "missing-vlan")]
    lab = composed("vlan trunk", state("vlan.native", True, vlan=77), *faults, kind="troubleshoot")
    vlans = column(lab, "VLAN")
    assert vlans["SW1 Gi0/0"] == vlans["SW2 Gi0/0"] == "trunk for 10,20,77; native 77"
    assert {vlans[f"SW{switch} Gi0/{port}"] for switch in (1, 2) for port in (1, 2)} == {"10 SALES", "20 ENGINEERING"}


def test_channels_and_trunks_are_named_and_a_trunking_switch_has_no_one_subnet():
    lab = composed("etherchannel", switches=3)
    assert set(column(lab, "Channel").values()) >= {"Po1", "Po2"}
    drawn = labels(lab)
    assert drawn["SW1 Gi0/0 -- SW2 Gi0/0"][-1] == "Po1 trunk"
    assert [drawn[f"SW{number}"] for number in (1, 2, 3)] == [["SW1"], ["SW2"], ["SW3"]]


def test_every_port_of_an_area_has_the_type_that_only_its_border_router_knows():
    lab = composed(
        "ospf-multi-area", state("ospf_area.count", 2), state("ospf_area.type", "totally-stubby", item="7"), routers=4
    )
    assert set(column(lab, "Routing").values()) == {"OSPF area 0", "OSPF area 7 (totally stubby)"}
    assert labels(lab)["R1 Gi0/0 -- R2 Gi0/0"][-1] == "OSPF area 7"


def test_a_diagram_names_protocols_only_where_there_are_several():
    drawn = labels(composed("redistribution"))
    assert drawn["R1 Gi0/0 -- R2 Gi0/0"][-2:] == ["10.0.12.0/30", "RIP"]
    assert drawn["R2 Gi0/1 -- R3 Gi0/0"][-2:] == ["10.0.23.0/30", "OSPF area 0"]
    assert "OSPF area 0" not in {lines[-1] for lines in labels(composed("ospf")).values()}


def test_routers_show_their_as_numbers():
    numbers = [state("bgp.as_number", number, device=name) for name, number in (("R1", 64600), ("R2", 64700))]
    lab = composed("ebgp", *numbers, routers=2)
    assert column(lab, "AS")["R2 Gi0/0"] == "64700"
    assert labels(lab)["R1"] == ["R1", "AS 64600"]


def test_both_gateways_show_the_virtual_address():
    assert list(column(composed("fhrp"), "Virtual address").values()) == ["192.168.1.1 (HSRP 1)"] * 2

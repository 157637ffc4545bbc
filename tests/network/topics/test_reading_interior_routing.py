import pytest

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.planning.rules.reader import read

SECTIONS = ("igp", "ospf", "ospf_area", "ospfv3", "rip", "isis")
CASES = {
    "OSPF 7. R1 uses network statements, R2 uses quad-zero statements, R3 uses ip ospf on the interfaces": (
        "process_id 7; method wildcard R1; method quad-zero R2; method interface R3"
    ),
    "Configure OSPF using interface commands instead of network statements": "method interface",
    "OSPF. Make R3 the DR and R2 the BDR; R4 should never become DR or BDR": "role dr R3; role bdr R2; role never R4",
    "OSPF. R1 is in area 1, R2 and R3 are ABRs. Area 1 is totally stubby. Summarize area 1 at the ABR": (
        "areas 1 R1; border True R2; border True R3; type totally-stubby 1; summarise True 1"
    ),
    "OSPF DR election: R3 wins and R1 can never be elected": "election True; role dr R3; role never R1",
    "OSPF with area 0 between R1 and R2, area 10 between R2 and R3": "area 0 R1 to R2; area 10 R2 to R3",
    "OSPF: R1 G0/0 in area 0 and G0/1 in area 1": "area 0 R1 Gi0/0; area 1 R1 Gi0/1",
    "OSPF with three areas: area 0 (R2, R3), area 1 (R1)": "count 3; areas 0 R2; areas 0 R3; areas 1 R1",
    "Multi-area OSPF with a stub area and an NSSA": "type stub 1; type nssa 2",
    "OSPF. Set the cost of the R1-R2 link to 100. Reference bandwidth 10 Gbps": (
        "cost 100 R1 to R2; reference_bandwidth 10000"
    ),
    "OSPF. On the link between R1 and R2, set hello 2 and dead 8": "hello 2 R1 to R2; dead 8 R1 to R2",
    "OSPF with MD5 authentication, key 3, password Cisco123": "authentication md5; key_id 3; key Cisco123",
    "OSPF, and don't send hellos out of the LAN interfaces": "passive True",
    "RIP, disable auto-summary, timers 10 60 50 90": "auto_summary False; update 10; invalid 60; holddown 50; flush 90",
    "IS-IS in area 49.0001, metric 30 on the link from R1 to R2": "area 49.0001; metric 30 R1 to R2",
}


@pytest.mark.parametrize("request_", CASES)
def test_a_sentence_is_read_whole(request_):
    reading, said = read(request_, Blueprint()), set()
    for statement in reading.statements:
        section, _, name = statement.key.partition(".")
        if section in SECTIONS:
            said.add(f"{name} {statement.value} {statement.scope}".strip())
    assert said == set(CASES[request_].split("; "))
    assert [remark for remark in reading.remarks if remark.is_missed] == []


def test_a_virtual_link_is_said_to_be_missing():
    remarks = read("Multi-area OSPF with a virtual link", Blueprint()).remarks
    assert [remark.quote for remark in remarks if remark.is_missed] == ["virtual link"]

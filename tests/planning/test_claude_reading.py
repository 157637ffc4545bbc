"""A model's reading becomes statements and rows, and nothing that the user wrote is lost on the way."""

import pytest

from tests.planning.replies import reading, stated, topic
from vector_app.ai.client import get_llm_client
from vector_app.planning import built_in_planner
from vector_app.planning.claude.adviser import Adviser
from vector_app.planning.claude.reading import understood
from vector_app.planning.understanding import Understanding

OSPF = topic("ospf", "OSPF")


def only(*statements, **changes):
    return reading([], level=None, statements=statements, **changes)


def read(model, message, *replies, so_far=None):
    model.on("Reading", *replies)
    catalogue, so_far = built_in_planner().catalogue, so_far or Understanding()
    answer = Adviser(get_llm_client(), catalogue).read(message, so_far, [])
    return understood(answer.value, message, so_far, catalogue)


def rows(known):
    return [(row.quote, row.state) for row in known.blueprint.remarks]


def test_values_are_text_and_become_the_settings_own_types(model):
    message = 'OSPF. SRV takes 80, 443. R1 g0/1 to R2. Title "2024"'
    statements = [
        stated("device.services", "80, 443", "srv  TAKES 80, 443", device="SRV"),
        stated("network.cable", {"a": "R1", "a_port": "g0/1", "b": "R2"}, "R1 g0/1 to R2"),
        stated("lab.title", "2024", 'Title "2024"'),
    ]

    blueprint = read(model, message, only(OSPF, *statements)).blueprint

    assert (blueprint.value("device.services", device="SRV"), blueprint.lab.title) == ([80, 443], "2024")
    assert blueprint.value("network.cable").a_port == "GigabitEthernet0/1"
    assert blueprint.all("device.services")[0].quote == "SRV takes 80, 443"
    assert (blueprint.remarks, len(model.requests)) == ([], 1)


def test_every_error_goes_back_at_once(model):
    wrong = [
        stated("ospf.colour", "red", "red"),
        stated("lab.minutes", "soon", "45 minutes"),
        stated("lab.level", "advanced", "for experts"),
        {"key": "lab.kind", "scope": "everywhere", "value": "build", "quote": "OSPF"},
    ]

    read(model, "OSPF, red, 45 minutes, area 51", only(OSPF, *wrong), only(topic("ospf")))

    told = model.requests[1].prompt.partition("could not be used")[2]
    for error in ("no setting ospf.colour", "soon cannot be used", "'for experts' is not in", "A scope is", "area 51"):
        assert error in told


def test_after_the_last_try_what_is_still_wrong_is_told_and_the_rest_is_kept(model):
    wrong = [stated("ospf.process_id", 70000, "process 70000"), stated("lab.minutes", 45, "three quarters of an hour")]

    known = read(model, "OSPF, process 70000, 45 minutes", only(OSPF, *wrong))

    assert (known.topics, len(model.requests)) == (["ospf"], 3)
    assert rows(known) == [("process 70000", "not_kept"), ("45 minutes", "not_read")]
    assert "70000" in known.blueprint.remarks[0].detail


def test_unquoted_words_are_accounted_for_and_a_networking_term_is_never_context(model):
    message = "Hello! Quiero OSPF. Don't bore them. Serial links please. Thanks"

    known = read(model, message, only(OSPF, context=["Quiero", "Serial links please"]))

    assert sorted(rows(known)) == [
        *(("Don't bore", "not_read"), ("Hello", "context"), ("Quiero", "context")),
        *(("Serial links", "not_read"), ("Thanks", "context")),
    ]


def test_a_long_quote_does_not_hide_an_address_that_nothing_came_of(model):
    address = stated("interface.address", "10.1.1.1/24", device="R1", port="G0/1")

    known = read(model, "OSPF, R1 G0/1 is 10.1.1.1 255.255.255.0 and R2's is 10.2.2.1/24", only(OSPF, address))

    assert rows(known) == [("10.2.2.1/24", "not_read")]


@pytest.mark.parametrize(
    ("change", "names"),
    [
        ({"removals": [stated("vlan.exists", "", vlan=20)]}, {10: "Sales"}),
        ({"removals": [stated("vlan.name", "", vlan=10)]}, {20: "HR"}),
        ({"renames": [{"what": "vlan", "old": "20", "new": "25"}]}, {10: "Sales", 25: "HR"}),
        ({"statements": [stated("vlan.name", "Finance", vlan=20)]}, {10: "Sales", 20: "Finance"}),
    ],
)
def test_a_later_message_changes_only_what_it_says(model, change, names):
    vlans = [stated("vlan.name", name, vlan=vlan) for vlan, name in ((10, "Sales"), (20, "HR"))]
    first = read(model, "VLANs 10 Sales and 20 HR", only(topic("vlan"), *vlans))

    known = read(model, "change that", reading([], level=None, **change), so_far=first)

    assert {each.scope.vlan: each.value for each in known.blueprint.all("vlan.name")} == names
    assert (known.topics, rows(known)) == (["vlan"], [])
    assert '"scope": "vlan=10", "value": "Sales"' in model.requests[1].prompt


def test_a_question_is_answered_and_changes_nothing(model):
    first = read(model, "OSPF", only(OSPF))

    known = read(model, "what is EIGRP?", only(answer="Cisco's own IGP."), so_far=first)

    assert known == first.but(answer="Cisco's own IGP.")

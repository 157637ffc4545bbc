"""A change in the chat does what it says, and nothing else."""

from functools import cache
from ipaddress import IPv4Network
from random import Random

import pytest

from vector_app.network.blueprint.inventory import devices_of, vlans_of
from vector_app.network.blueprint.statements import Group
from vector_app.network.ios.offline import solved_configs
from vector_app.network.topics import compose
from vector_app.network.topics.composer.topic import gets_through
from vector_app.planning import Dialogue, plan_with_defaults
from vector_app.planning.answers import revision_asked_for
from vector_app.planning.understanding import Understanding

VLANS = "Router on a stick with VLANs 10 Sales and 20 HR, beginner"
ROUTERS = "OSPF on 4 routers, intermediate"
SERVICES = "OSPF and DHCP on 3 routers, beginner"
VERBS = ["add", "remove", "rename", "call", "change", "move", "use", "make it", "no", "take", "what is", "replace", ""]
PIECES = [
    *("R1", "R9", "SW1", "PC1", "VLAN 20", "VLAN 5000", "VLANs 30 and 40", "Sales", "the lab", "it", "routers", "a PC"),
    *("the switch", "2", "0", "more", "fewer", "to", "and", ",", "instead of", "the link between", "DHCP", "harder"),
    *("10.0.0.0/16", "addresses", '"a b"', "Ünï", "name", "out", "each", "fault", "?", "G0/1", "VLAN"),
]


@cache
def made(request):
    return compose(plan_with_defaults(request).blueprint)


def addresses(composition):
    return {str(member): member.address for subnet in composition.network.subnets for member in subnet.members}


def routers(composition):
    return [device.name for device in composition.network.in_group(Group.ROUTERS)]


@pytest.fixture
def say(chat):
    def talk(request, *messages):
        return chat(*messages, dialogue=Dialogue().about(Understanding(blueprint=made(request).blueprint)))

    return talk


@pytest.fixture
def change(say):
    """The lab after a change that needs no question. Whatever still has an address has the one that it had."""

    def do(request, message, readdresses=False):
        turn = say(request, message)
        assert (turn.done, turn.leaves_lab) == (True, False), turn.response
        assert [row for row in turn.requirements if row.is_missed] == []
        assert all(row.quote in message or row.quote in request for row in turn.requirements)
        before, after = made(request), compose(turn.blueprint)
        if not readdresses:
            kept = addresses(before).keys() & addresses(after).keys()
            assert {name: addresses(after)[name] for name in kept} == {name: addresses(before)[name] for name in kept}
        return after, turn.changes

    return do


@pytest.mark.parametrize(
    ("message", "vlans", "said"),
    [
        ("add VLAN 30 Guest", {10: "Sales", 20: "HR", 30: "Guest"}, "Added VLAN 30 (Guest)."),
        ("Could you also add a Guest VLAN 30?", {10: "Sales", 20: "HR", 30: "Guest"}, "Added VLAN 30 (Guest)."),
        ("remove VLAN 20", {10: "Sales"}, "Removed VLAN 20 (HR)."),
        ("get rid of the HR VLAN please", {10: "Sales"}, "Removed VLAN 20 (HR)."),
        ("rename VLAN 20 to Finance", {10: "Sales", 20: "Finance"}, "Renamed VLAN 20 (HR) to Finance."),
        ("rename HR to Finance", {10: "Sales", 20: "Finance"}, "Renamed VLAN 20 (HR) to Finance."),
        ("VLAN 20 should be called Finance", {10: "Sales", 20: "Finance"}, "Renamed VLAN 20 (HR) to Finance."),
        ("change the name of VLAN 20 to finance", {10: "Sales", 20: "finance"}, "Renamed VLAN 20 (HR) to finance."),
        ("change VLAN 20 to VLAN 25", {10: "Sales", 25: "HR"}, "Renumbered VLAN 20 as 25."),
        ("remove VLAN 20 and add VLAN 40 Labs", {10: "Sales", 40: "Labs"}, "Added VLAN 40 (Labs)."),
        ("use VLANs 50 Red and 60 Blue instead", {50: "Red", 60: "Blue"}, "Renumbered VLAN 10 as 50."),
    ],
)
def test_a_vlan_is_added_removed_or_renamed_by_itself(change, message, vlans, said):
    after, changes = change(VLANS, message, readdresses=not vlans.keys() & {20, 30})

    others = {vlan: name for vlan, name in vlans_of(made(VLANS).blueprint).items() if vlan not in (10, 20)}
    assert vlans_of(after.blueprint) == vlans | others
    assert said in changes


def test_a_policy_is_added_as_it_was_said_and_follows_a_renamed_vlan(change, say):
    after, _ = change(VLANS, "add an ACL so Sales cannot reach HR")
    renamed = compose(say(VLANS, "add an ACL so Sales cannot reach HR", "rename HR to Finance").blueprint)

    for network, name in ((after.network, "HR"), (renamed.network, "Finance")):
        sales, other = (network.subnets_called(each)[0].hosts[0] for each in ("Sales", name))
        assert not gets_through(network, sales, other)


@pytest.mark.parametrize(
    ("message", "names"),
    [
        ("add 2 more routers", "R1 R2 R3 R4 R5 R6"),
        ("two more routers please", "R1 R2 R3 R4 R5 R6"),
        ("add another router", "R1 R2 R3 R4 R5"),
        ("add a router connected to R2", "R1 R2 R3 R4 R5"),
        ("add a router called Edge", "R1 R2 R3 R4 Edge"),
        ("make it 5 routers", "R1 R2 R3 R4 R5"),
        ("one router fewer", "R1 R2 R3"),
        ("remove a router", "R1 R2 R3"),
        ("remove R4", "R1 R2 R3"),
        ("delete router R2", "R1 R3 R4"),
        ("drop R3 and R4", "R1 R2"),
        ("rename R1 to HQ", "HQ R2 R3 R4"),
        ("rename R1 to Leeds and R2 to York", "Leeds York R3 R4"),
        ("call the routers North, South, East and West", "North South East West"),
    ],
)
def test_routers_are_counted_from_those_that_are_there(change, message, names):
    after, changes = change(ROUTERS, message, readdresses=message == "delete router R2")

    assert routers(after) == names.split()
    assert (after.spec.topics, after.spec.level, after.spec.kind) == (["ospf"], "intermediate", "build")
    assert changes


def test_routers_that_were_only_chosen_are_counted_too(change):
    after, _ = change("RIP, beginner", "add 2 more routers")

    assert len(routers(after)) == len(routers(made("RIP, beginner"))) + 2


def test_a_renamed_device_keeps_its_settings_and_nothing_else_is_said_to_change(change):
    request = "OSPF on 3 routers, beginner. R2 has router ID 9.9.9.9"
    after, changes = change(request, "rename R2 to Mill")

    assert changes == ["Renamed R2 to Mill."]
    assert " router-id 9.9.9.9" in solved_configs(after.lab)["Mill"]
    assert str(solved_configs(after.lab)) == str(solved_configs(made(request).lab)).replace("R2", "Mill")


def test_a_removed_router_takes_its_hosts_and_its_settings(change):
    after, changes = change("OSPF on 4 routers, beginner. R4 has router ID 9.9.9.9", "remove R4")

    assert changes == ["Removed R4, PC4."]
    assert after.blueprint.all("ospf.router_id") == []


@pytest.mark.parametrize(
    ("message", "gone"),
    [
        ("remove the PCs on R2 and R3", {"PC2", "PC3"}),
        ("delete the PC behind R2", {"PC2"}),
        ("remove router R4 and the PC on R1", {"R4", "PC4", "PC1"}),
    ],
)
def test_a_device_that_only_gives_the_place_is_not_removed(change, message, gone):
    after, _ = change(ROUTERS, message)

    assert devices_of(after.blueprint).keys() == devices_of(made(ROUTERS).blueprint).keys() - gone


def test_a_vlan_that_should_be_another_number_is_renumbered(change):
    after, _ = change(VLANS, "HR should be VLAN 25", readdresses=True)

    assert (vlans_of(after.blueprint)[25], 20 in vlans_of(after.blueprint)) == ("HR", False)


def test_a_change_of_a_time_gives_its_unit(change):
    assert change(ROUTERS, "set the hello interval to 5")[1][0].endswith("to 5 seconds.")


def test_a_host_is_added_where_it_was_asked_for(change):
    after, _ = change(VLANS, "add a PC in VLAN 20")

    (new,) = devices_of(after.blueprint).keys() - devices_of(made(VLANS).blueprint).keys()
    assert after.network.subnets_called(new)[0].vlan == 20


@pytest.mark.parametrize(
    ("message", "level"),
    [
        ("make it harder", "advanced"),
        ("a bit easier please", "beginner"),
        ("It's too easy, make it harder", "advanced"),
    ],
)
def test_harder_and_easier_move_one_level(change, message, level):
    after, changes = change(ROUTERS, message)

    assert changes == [f"Changed the level from intermediate to {level}."]
    assert after.lab.scenario == made(ROUTERS).lab.scenario


@pytest.mark.parametrize(
    "message", ["the addresses are wrong, use 10.0.0.0/16", "use 10.0.0.0/16", "Wrong subnets. Use 10.0.0.0/16 instead"]
)
def test_new_addresses_are_new_addresses_and_no_faults(change, message):
    after, _ = change(ROUTERS, message, readdresses=True)

    assert all(address.ip in IPv4Network("10.0.0.0/16") for address in addresses(after).values())
    assert (after.spec.kind, after.spec.topics, after.lab.topology) == ("build", ["ospf"], made(ROUTERS).lab.topology)


def test_other_addresses_are_chosen_when_none_are_given(change):
    after, _ = change(ROUTERS, "use different addresses", readdresses=True)

    assert set(addresses(after).values()).isdisjoint(addresses(made(ROUTERS)).values())


@pytest.mark.parametrize(
    ("message", "title"),
    [
        ("Rename the lab to Lab 9 - OSPF basics", "Lab 9 - OSPF basics"),
        ('call it "Week 3: troubleshooting DHCP and NAT"', "Week 3: troubleshooting DHCP and NAT"),
        ("change the title to Easy routing, part 2.", "Easy routing, part 2"),
    ],
)
def test_a_title_is_only_a_title(change, message, title):
    after, changes = change(ROUTERS, message)

    assert (after.lab.title, changes) == (title, [f"Set the title to {title}."])


@pytest.mark.parametrize(
    ("message", "topics"),
    [
        ("delete DHCP", ["ospf"]),
        ("take the DHCP part out", ["ospf"]),
        ("no DHCP", ["ospf"]),
        ("add SSH", ["ospf", "dhcp", "ssh"]),
        ("replace OSPF with RIP", ["dhcp", "rip"]),
        ("remove DHCP and add SSH", ["ospf", "ssh"]),
    ],
)
def test_a_topic_is_added_or_removed(change, message, topics):
    after, _ = change(SERVICES, message, readdresses=True)

    assert (after.spec.topics, routers(after)) == (topics, routers(made(SERVICES)))


def test_a_setting_is_set_and_removed(change):
    assert change(ROUTERS, "use OSPF process 10")[1] == ["Set the OSPF process ID to 10."]
    after, _ = change("OSPF on 2 routers, beginner, process ID 10", "remove the process ID")
    assert "router ospf 1" in solved_configs(after.lab)["R1"]


def test_faults_are_counted_from_those_that_are_there(change):
    after, _ = change("Troubleshoot OSPF on 3 routers with two faults, beginner", "add one more fault")

    assert len(after.lab.tasks) == 3


@pytest.mark.parametrize(
    ("message", "answer"),
    [
        ("what is DHCP?", "DHCP leases"),
        ("can you explain NAT", "NAT rewrites"),
        ("What is R2's address?", "10.0.12.2"),
        ("how many routers are there?", "R4"),
        ("what is the capital of Peru?", "The assistant"),
    ],
)
def test_a_question_gets_an_answer_and_changes_nothing(say, message, answer):
    turn = say(ROUTERS, message)

    assert (turn.leaves_lab, turn.changes, turn.blueprint) == (True, [], made(ROUTERS).blueprint)
    assert answer in turn.response


@pytest.mark.parametrize(
    ("message", "reason"),
    [
        ("make it more purple", "purple"),
        ("remove the gizmo", "gizmo"),
        ("remove R9", "no device named R9"),
        ("remove VLAN 20", "no VLAN 20"),
        ("delete NAT", "no NAT"),
        ("rename R1 to R2", "already has"),
    ],
)
def test_what_is_not_understood_is_said_and_changes_nothing(say, message, reason):
    turn = say(ROUTERS, message)

    assert (turn.done, turn.leaves_lab, turn.blueprint) == (False, True, made(ROUTERS).blueprint)
    assert reason in turn.response
    assert [row for row in turn.requirements if row.is_missed]


def test_a_change_that_is_only_partly_understood_is_asked_about(say):
    message = "remove R4 and make it more purple"

    assert "purple" in say(ROUTERS, message).response
    assert say(ROUTERS, message, "yes").changes == ["Removed R4, PC4."]


@pytest.mark.parametrize("opened", ["add EIGRP and remove R4", "make it 500 routers", "remove R4 and make it purple"])
def test_an_open_change_can_be_withdrawn_and_does_not_come_back_with_the_next(say, opened):
    assert say(ROUTERS, opened).choices
    withdrawn = say(ROUTERS, opened, "never mind")

    assert (withdrawn.leaves_lab, withdrawn.choices, withdrawn.blueprint) == (True, [], made(ROUTERS).blueprint)
    for messages in ([opened, "never mind", "make it harder"], [opened, "make it harder"]):
        assert say(ROUTERS, *messages).changes == ["Changed the level from intermediate to advanced."]


def test_a_question_in_the_middle_of_a_change_leaves_it_open(say):
    turn = say(ROUTERS, "make it 500 routers", "what is OSPF?")

    assert "link-state" in turn.response
    assert (turn.leaves_lab, turn.choices) == (False, say(ROUTERS, "make it 500 routers").choices)


def test_no_mix_of_the_words_for_a_change_breaks_the_reader(planner_for):
    reader, known = planner_for().reader, Understanding(blueprint=made(VLANS).blueprint, is_change=True)
    random = Random(14)

    for _ in range(120):
        message = " ".join([random.choice(VERBS), *random.choices(PIECES, k=random.randint(0, 5))])
        heard = reader.read(message, known)
        assert all(row.quote in message for row in heard.blueprint.remarks), message


@pytest.mark.parametrize(
    "message", ["the VLAN names are wrong", "the trunk is broken", "NAT is broken", "the gateway is wrong"]
)
def test_a_complaint_plants_no_fault(say, message):
    turn = say(VLANS, message)

    assert (turn.done, turn.leaves_lab) == (False, True), turn.response
    assert "I did not understand" in turn.response


@pytest.mark.parametrize("message", ["make it a troubleshooting lab", "plant a wrong VLAN fault"])
def test_faults_can_still_be_asked_for(change, message):
    assert change(VLANS, message)[0].spec.kind == "troubleshoot"


@pytest.mark.parametrize(
    "message", ["the addressing is broken, please use 10.0.0.0/16 instead", "renumber everything into 10.0.0.0/16"]
)
def test_other_ways_to_ask_for_a_block(change, message):
    after, _ = change(ROUTERS, message, readdresses=True)

    assert all(address.ip in IPv4Network("10.0.0.0/16") for address in addresses(after).values())
    assert after.spec.kind == "build"


@pytest.mark.parametrize(
    "message",
    ["should I add NAT?", "do we need NAT", "can OSPF work with NAT?", "would NAT be better?", "Does the lab need NAT"],
)
def test_asking_for_advice_changes_nothing(say, message):
    turn = say(ROUTERS, message)

    assert turn.leaves_lab
    assert 'say "add NAT"' in turn.response


def test_a_renaming_is_no_answer_to_a_conflict(say):
    turn = say(VLANS, "PC1 is 192.168.10.50/24 and PC3 is 192.168.10.50/24", "rename PC1 to Till")

    assert (turn.done, turn.changes) == (True, ["Renamed PC1 to Till."])


@pytest.mark.parametrize("message", ["go back to the first version", "Restore the original, please"])
def test_the_first_revision_has_names(message):
    assert revision_asked_for(message) == 1


@pytest.mark.parametrize(
    ("message", "count"),
    [("increase the routers by 2", 6), ("reduce the number of routers by one", 3), ("Is it possible to remove R4?", 3)],
)
def test_other_ways_to_count_routers(change, message, count):
    assert len(routers(change(ROUTERS, message)[0])) == count

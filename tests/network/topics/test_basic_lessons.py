"""Addressing, device settings, logins and DHCP give what was stated, and little else."""

import pytest

from tests.bench import blueprint, named
from vector_app.network.blueprint.statements import BadStatement, Conflict, state
from vector_app.network.ios.offline import solved_configs
from vector_app.network.topics import compose


def kept(topics, *statements, **details):
    composition = compose(blueprint(topics, *statements, **details))
    assert [row for row in composition.requirements() if row.is_missed] == []
    return composition.lab


def task_ids(lab):
    return [task.id for task in lab.tasks]


def typed(lab, device):
    return [line.strip() for step in lab.solution if step.device == device for line in step.commands]


@pytest.mark.parametrize(
    ("topic", "tasks"),
    [
        ("ipv4-addressing", "lans hosts links"),
        ("ipv6-addressing", "routing lans links hosts"),
        ("device-basics", "hostname lookup banner descriptions save"),
        ("passwords", "enable-secret console vty encryption"),
        ("ssh", "keys version account no-telnet"),
        ("dhcp", "pool gateway terms relay"),
    ],
)
def test_a_plain_request_gets_the_whole_lesson(topic, tasks):
    assert task_ids(kept(topic)) == [f"{topic}-{task}" for task in tasks.split()]


def test_a_setting_of_another_topic_brings_in_only_its_own_task():
    lab = kept(
        "ipv4-addressing",
        state("passwords.enable_secret", "class", device="R2"),
        state("basics.banner", True),
        routers=2,
    )
    assert [each for each in task_ids(lab) if "ipv4" not in each] == ["device-basics-banner", "passwords-enable-secret"]
    assert "enable secret class" in typed(lab, "R2")
    assert not [line for line in typed(lab, "R1") if "secret" in line]


def test_a_password_for_one_device_wins_over_the_one_for_all():
    lab = kept(
        "passwords", state("passwords.console", "All1"), state("passwords.console", "Own2", device="R2"), routers=2
    )
    assert "password All1" in typed(lab, "R1")
    assert "password Own2" in typed(lab, "R2")
    assert "On R2, make the console ask for `Own2`" in lab.tasks[1].goal


def test_a_lab_about_managing_switches_has_no_router():
    lab = kept("device-basics", state("ipv4.management", True), *named("switch", "S1", "S2"))
    assert "router" not in [device.kind for device in lab.topology.devices]
    assert "ipv4-addressing-switches" in task_ids(lab)


def test_a_password_shorter_than_the_minimum_is_a_question_and_made_up_ones_are_long_enough():
    minimum = state("passwords.min_length", 12, "at least 12 characters")
    with pytest.raises(Conflict, match='"secret class" and "at least 12 characters"'):
        kept("passwords", minimum, state("passwords.enable_secret", "class", "secret class"))
    assert kept("passwords ssh", minimum, kind="troubleshoot").tasks


def test_what_a_console_could_not_take_is_refused():
    with pytest.raises(BadStatement, match="question mark"):
        state("passwords.console", "why?")
    with pytest.raises(Conflict, match="cannot be a username"):
        kept("ssh", state("login.secret", "Maple77", item="a b"))


def test_ssh_can_be_preconfigured_on_a_device_that_has_no_name_yet():
    lab = kept("device-basics", state("lab.topic", "given", item="ssh"))
    assert any(line.startswith("crypto key generate rsa") for line in lab.configs["R1"])


def test_two_routers_cannot_share_a_link_local_address_on_one_link():
    stated = [state("ipv6.link_local", "fe80::1", f"{name} is fe80::1", device=name) for name in ("R1", "R2")]
    with pytest.raises(Conflict, match='"R1 is fe80::1" and "R2 is fe80::1"'):
        kept("ipv6-addressing", *stated)


def test_eui_64_can_be_for_one_interface():
    lab = kept("ipv6-addressing", state("ipv6.eui_64_once", True), routers=1, hosts=3)
    assert sum(line.endswith("eui-64") for line in solved_configs(lab)["R1"]) == 1


def test_a_gateway_fault_goes_on_the_switch_that_was_named():
    fault = state("lab.fault", "wrong-gateway", device="S1")
    [ticket] = kept("ipv4-addressing", fault, state("ipv4.management", True), routers=1, kind="troubleshoot").tasks
    assert "ip default-gateway" in " ".join(ticket.fault.steps[0].commands)


def test_the_named_server_serves_the_named_lans_through_their_routers():
    lans = [state("dhcp.serve", True, lan=name) for name in ("R1", "R3")]
    lab = kept("dhcp", state("dhcp.server", True, device="R2"), *lans, state("dhcp.exclude_first", 10))
    configs = solved_configs(lab)
    assert [line for line in configs["R2"] if "excluded" in line] == [
        "ip dhcp excluded-address 192.168.1.1 192.168.1.10",
        "ip dhcp excluded-address 192.168.3.1 192.168.3.10",
    ]
    assert all("helper-address" in str(configs[name]) for name in ("R1", "R3"))
    assert "dns-server" not in str(configs)


def test_a_switch_that_is_the_server_routes_and_each_vlan_has_its_own_terms():
    lab = kept(
        "dhcp",
        state("dhcp.server", True, device="SW1"),
        state("dhcp.pool", "STAFF", vlan=10),
        state("dhcp.pool", "GUESTS", vlan=20),
        state("dhcp.lease", 1440),
        state("dhcp.lease", 90, vlan=20),
        state("dhcp.dns", ["9.9.9.9", "1.1.1.1"], vlan=10),
    )
    config = "\n".join(solved_configs(lab)["SW1"])
    staff, guests = config.split("ip dhcp pool ")[1:]
    assert staff.startswith("STAFF")
    assert "dns-server 9.9.9.9 1.1.1.1" in staff
    assert "lease 0 1 30" in guests


def test_exclusions_that_leave_nothing_to_lease_are_a_question():
    with pytest.raises(Conflict, match="the first 300"):
        kept("dhcp", state("dhcp.exclude_first", 300, "the first 300"))


def test_a_server_that_cannot_be_one_is_reported():
    composition = compose(
        blueprint("dhcp", *named("host", "SRV"), state("dhcp.server", True, "SRV serves", device="SRV"))
    )
    assert [row.quote for row in composition.requirements() if row.is_missed] == ["SRV serves"]


@pytest.mark.parametrize(
    ("topic", "changes"),
    [
        (
            "device-basics",
            [state("basics.banner_text", "Staff only"), state("basics.save", True), state("basics.no_lookup", True)],
        ),
        ("passwords", [state("passwords.console", "Door2")]),
        ("ssh", [state("ssh.key_size", 1024)]),
        ("dhcp", [state("dhcp.lease", 120), state("dhcp.exclude_first", 30)]),
    ],
)
def test_a_later_change_takes_no_task_or_check_away(topic, changes):
    first = compose(blueprint(topic))
    second = compose(first.blueprint.stating(changes))
    assert task_ids(second.lab) == task_ids(first.lab)
    assert len(second.lab.checks) >= len(first.lab.checks)
    assert not [row for row in second.requirements() if row.is_missed]


@pytest.mark.parametrize("topic", ["device-basics", "passwords", "ssh"])
def test_a_counted_switch_is_one_that_the_learner_configures(topic):
    assert {step.device for step in kept(topic, switches=1, hosts=1).solution} == {"SW1"}

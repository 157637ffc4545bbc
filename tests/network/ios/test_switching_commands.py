import pytest

from tests.bench import offline_console, type_lines
from vector_app.network.ios.loading import load
from vector_app.network.lab.topology import DeviceKind


def configured(text, kind=DeviceKind.SWITCH):
    console = offline_console(kind)
    type_lines(console, f"enable\nconfigure terminal\n{text}")
    return console


def listed(console, interface):
    return [line.strip() for line in console.config.interfaces[interface].lines()][1:]


@pytest.mark.parametrize(
    ("changes", "result"),
    [
        (["10, 20 - 22"], "10,20-22"),
        (["10", "20"], "20"),
        (["10", "add 11,30", "remove 30"], "10,11"),
        (["except 2-4093"], "1,4094"),
        (["none"], "none"),
        (["10", "all"], None),
    ],
)
def test_the_allowed_list_is_edited_as_on_ios(changes, result):
    console = configured("\n".join(["int g0/0", *(f"sw tr al vl {change}" for change in changes)]))
    assert listed(console, "GigabitEthernet0/0") == [f"switchport trunk allowed vlan {result}"] * bool(result)


def test_a_long_allowed_list_is_listed_in_lines_that_can_be_typed_back():
    adds = [f"sw tr al vl add {','.join(map(str, range(start, start + 200, 2)))}" for start in range(2, 1000, 200)]
    console = configured("\n".join(["int g0/0", "sw tr al vl none", *adds]))
    config, rejected = load(console.device, console.config.lines())
    assert (rejected, config.lines()) == ([], console.config.lines())


def test_a_channel_takes_its_first_members_settings_and_hands_on_its_own():
    console = configured("int range g0/0-1\nsw mode trunk\nchannel-g 1 mode act\nint po1\nsw tr nat vl 99")
    shared = ["switchport trunk native vlan 99", "switchport mode trunk"]
    assert listed(console, "Port-channel1") == shared
    assert listed(console, "GigabitEthernet0/1") == [*shared, "channel-group 1 mode active"]
    type_lines(console, "no int po1")
    assert listed(console, "GigabitEthernet0/1") == [*shared, "shutdown"]


@pytest.mark.parametrize(
    ("before", "line", "reason"),
    [
        ("!", "vlan 2-200", "at most 64 VLANs"),
        ("!", "vlan 1002", "reserved"),
        ("!", "vlan 4095", "Invalid input"),
        ("!", "no vlan 1", "may not be deleted"),
        ("!", "spanning-tree vlan 1 priority 100", "increments of 4096"),
        ("!", "spanning-tree mode mst", "not emulated here: MST"),
        ("!", "interface g0/0.10", "Invalid interface"),
        ("int g0/0", "switchport port-security", "is a dynamic port"),
        ("int g0/0", "switchport nonegotiate", "Conflict between"),
        ("int g0/0", "ip address 10.0.0.1 255.0.0.0", "L2 links"),
        ("int g0/0", "channel-group 1 mode desirable", "not emulated here: PAgP"),
        ("int g0/0", "switchport port-security mac-address ffff.ffff.ffff", "Invalid secure mac-address"),
        ("int g0/0\nsw port-sec mac 0.0.1", "sw port-sec mac 0.0.2", "reached maximum"),
        ("int g0/0\nchannel-group 1 mode on\nint g0/1", "channel-group 1 mode active", "protocol mismatch"),
        ("int g0/0\nno switchport", "switchport mode access", "not a switching port"),
    ],
)
def test_a_switch_refuses_with_the_reason_and_changes_nothing(before, line, reason):
    console = configured(before)
    config = console.config.lines()
    exchange = console.send(line)
    assert exchange.error
    assert reason in exchange.output
    assert console.config.lines() == config


def test_a_subinterface_needs_a_vlan_of_its_own_before_an_address():
    console = configured("int g0/0.10\nencap dot1q 10\nint g0/0.20", DeviceKind.ROUTER)
    assert console.prompt == "R1(config-subif)#"
    assert "IEEE 802.1Q" in console.send("ip address 10.0.0.1 255.0.0.0").output
    assert "already configured on GigabitEthernet0/0.10" in console.send("encapsulation dot1Q 10").output

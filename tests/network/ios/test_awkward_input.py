"""Lines that could crash the console, be half taken, or leave a config that does not load again."""

import pytest
from passlib.hash import cisco_type7

from tests.bench import offline_console, type_lines
from vector_app.network.ios.arguments import CTRL_C, LONGEST_TEXT, LONGEST_WORD
from vector_app.network.ios.console import Console
from vector_app.network.ios.loading import load
from vector_app.network.lab.topology import DeviceKind


def configured(text="", kind=DeviceKind.ROUTER):
    console = offline_console(kind)
    type_lines(console, f"enable\nconfigure terminal\n{text}")
    return console


def typed_back(console):
    listed = console.config.lines()
    config, rejected = load(console.device, listed)
    assert (rejected, config.lines()) == ([], listed)
    return listed


def refusal(console, line):
    before, exchange = console.config.lines(), console.send(line)
    assert exchange.error
    assert console.config.lines() == before
    return exchange.output


def test_a_no_break_space_is_a_space():
    assert " description two words" in typed_back(configured("\u00a0\ninterface\u00a0g0/0\ndescription two\u00a0words"))


@pytest.mark.parametrize("line", [f"description a{CTRL_C} ", f"ip router isis {CTRL_C}"])
def test_ctrl_c_never_gets_into_a_config(line):
    assert "Invalid input" in refusal(configured("interface g0/0"), line)


def test_ctrl_c_still_delimits_a_banner():
    assert "banner motd ^CHello^C" in typed_back(configured(f"banner motd {CTRL_C}Hello{CTRL_C}"))


@pytest.mark.parametrize(
    ("start", "longest", "end"),
    [
        (f"ip pref {'n' * LONGEST_WORD} desc ", LONGEST_TEXT, ""),
        ("ip route 0.0.0.0 0.0.0.0 g0/0 n ", LONGEST_WORD, ""),
        ("ban i #", LONGEST_TEXT, "#"),
        (f"user {'n' * LONGEST_WORD} pass ", 127, ""),
    ],
    ids=["text", "word", "banner", "password"],
)
def test_the_longest_text_that_is_taken_can_be_typed_back(start, longest, end):
    console = configured(f"service password-encryption\n{start}{'x' * longest}{end}")
    typed_back(console)
    assert f"{longest} characters" in refusal(console, f"{start}{'x' * (longest + 1)}{end}")


def test_a_key_named_after_the_longest_domain_can_be_typed_back():
    console = configured(f"ip domain name {'d' * LONGEST_WORD}\ncrypto key generate rsa modulus 1024")
    assert any(line.startswith("crypto key generate rsa label R1.ddd") for line in typed_back(console))


def test_an_access_list_entry_names_at_most_ten_ports():
    start = "access-list 101 permit udp any any eq 1 2 3 4 5 6 7 8 9 10"
    assert "At most 10 ports" in refusal(configured(), f"{start} 11")
    assert any(line.startswith("access-list 101") for line in typed_back(configured(start)))


def test_a_hidden_password_cannot_smuggle_a_line_break():
    hidden = cisco_type7.hash("a\nend")
    assert "Invalid encrypted" in refusal(configured("interface g0/0"), f"ip ospf authentication-key 7 {hidden}")


def test_an_enable_password_that_looks_like_a_keyword_is_listed_with_its_type():
    assert "enable password 0 lev" in typed_back(configured("enable password 0 lev"))


def test_an_access_list_is_not_named_by_a_short_form_of_prefix_list():
    assert refusal(configured("route-map A"), "match ip address pre") == "% Incomplete command."


@pytest.mark.parametrize(
    ("before", "line"),
    [
        ("", "interface range lo5, g9/9"),
        ("int range g0/0 - 1", "ip address 10.0.0.1 255.0.0.0"),
        ("int range g0/0 - 1", "ipv6 address 2001:db8::1/64"),
        ("int range g0/0, lo0", "ip address dhcp"),
        ("int g0/0\nip address 10.0.0.1 255.0.0.0\nint range g0/0 - 1", "no ip address 10.0.0.1 255.0.0.0"),
        ("int g0/1\nip address 10.0.0.1 255.0.0.0\nint range g0/0 - 1", "standby 1 ip 10.0.0.1"),
        ("int range g0/0 - 1\nstandby version 2\nint g0/1\nstandby 300 preempt\nint range g0/0 - 1", "standby ver 1"),
        ("int g0/1\nip ospf message-digest-key 1 md5 a\nint range g0/0 - 1", "ip ospf message-digest-key 1 md5 b"),
    ],
)
def test_a_line_that_one_interface_of_a_range_refuses_changes_none(before, line):
    assert refusal(configured(before), line).startswith(("%", "Invalid address"))


@pytest.mark.parametrize(
    ("before", "line"),
    [
        ("int range lo0, g0/0", "ip helper-address 10.0.0.1"),
        ("int range g0/0, lo0", "no switchport"),
        ("int g0/0\nsw port-security mac-address sticky\nint range g0/0 - 1", "sw port-security mac sticky 2.2.2"),
    ],
)
def test_a_line_that_one_port_of_a_switch_refuses_changes_none(before, line):
    assert "^" not in refusal(configured(before, DeviceKind.SWITCH), line)


@pytest.mark.parametrize(
    ("line", "address"),
    [
        ("ip route 0.0.0.0 0.0.0.0 10.0.0.2", "ip address 10.0.0.2 255.0.0.0"),
        ("ipv6 route ::/0 2001:DB8::2", "ipv6 address 2001:db8::2/64"),
        ("router bgp 1\n neighbor 10.0.0.2 remote-as 2", "ip address 10.0.0.2 255.0.0.0"),
    ],
)
def test_a_router_that_is_given_its_neighbours_address_still_loads_its_config(line, address):
    console = configured(f"{line}\ninterface g0/0\n{address}")
    *heading, last = line.split("\n")
    assert last in typed_back(console)
    assert refusal(configured("\n".join(["interface g0/0", address, *heading])), last).startswith("%")


def test_what_names_an_interface_goes_with_it():
    console = configured(
        "interface lo0\nip route 10.0.0.0 255.0.0.0 lo0\nipv6 route ::/0 lo0\n"
        "router bgp 1\nneighbor 10.0.0.2 remote-as 2\nneighbor 10.0.0.2 update-source lo0\nno interface lo0"
    )
    assert not [line for line in typed_back(console) if "Loopback0" in line]


def test_an_interface_that_one_console_resets_can_still_be_edited_at_another():
    first = configured("interface g0/0")
    second = Console(first.device)
    type_lines(second, "enable\nconfigure terminal\ndefault interface g0/0")
    first.send("description Uplink")
    assert " description Uplink" in typed_back(first)


def test_merging_the_saved_config_keeps_a_description_that_ends_in_a_question_mark():
    console = configured("interface g0/0\ndescription Spare? \ndo write\nno description\nend\ncopy start run")
    console.send("")
    assert " description Spare?" in typed_back(console)

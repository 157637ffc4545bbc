import pytest

from tests.bench import offline_console, type_lines
from vector_app.network.lab.topology import DeviceKind


@pytest.fixture
def console():
    console = offline_console()
    console.send("enable")
    return console


def running(console):
    return type_lines(console, "do show running-config" if "config" in console.prompt else "show running-config")


def test_prompts_follow_the_modes():
    console = offline_console()
    prompts = [console.prompt]
    for line in (
        "en",
        "conf t",
        "hostname Core",
        "int g0/0",
        "router ospf 1",
        "line vty 0 4",
        "exit",
        "end",
        "disable",
    ):
        console.send(line)
        prompts.append(console.prompt)
    assert prompts == [
        *("R1>", "R1#", "R1(config)#", "Core(config)#", "Core(config-if)#", "Core(config-router)#"),
        *("Core(config-line)#", "Core(config)#", "Core#", "Core>"),
    ]


def test_user_mode_cannot_configure_or_read_the_config():
    console = offline_console()
    assert console.send("configure terminal").error
    assert console.send("show running-config").error


@pytest.mark.parametrize("interface", ["int g0/0", "int Gig 0/0", "INTERFACE gi0/0", "interface GigabitEthernet 0/0"])
def test_abbreviations_do_what_the_full_forms_do(console, interface):
    type_lines(
        console, f"conf t\n{interface}\nip add 10.0.0.1 255.0.0.0\nno shut\nrouter os 1\nnet 10.0.0.1 0.0.0.0 a 0"
    )
    assert type_lines(console, "do sh run | sec ospf") == "router ospf 1\n network 10.0.0.1 0.0.0.0 area 0"
    assert console.prompt == "R1(config-router)#"
    assert "interface GigabitEthernet0/0\n ip address 10.0.0.1 255.0.0.0\n!" in running(console)
    assert type_lines(console, "end\nwr") == "Building configuration...\n[OK]"


def test_mistakes_get_the_three_errors_of_ios(console):
    assert console.send("s ip int br").output == '% Ambiguous command:  "s ip int br"'
    assert console.send("shwo run").output == "   ^\n% Invalid input detected at '^' marker."
    type_lines(console, "conf t\nint g0/0")
    assert console.send("ip address 10.0.0.1").output == "% Incomplete command."
    caret = console.send("ip address 10.0.0.300 255.0.0.0").output.splitlines()[0]
    assert caret == " " * len("R1(config-if)#ip address ") + "^"
    assert console.prompt == "R1(config-if)#"


@pytest.mark.parametrize("delimiter", ["#", "^C", "\x03"])
def test_a_pasted_banner_keeps_lines_that_look_like_commands(console, delimiter):
    for line in ("conf t", f"banner motd {delimiter}", "!!! KEEP OUT !!!", "hostname WRONG", delimiter, "hostname R9"):
        assert not console.send(line + "\r").error
    assert console.prompt == "R9(config)#"
    assert "banner motd ^C\n!!! KEEP OUT !!!\nhostname WRONG\n^C" in running(console)
    assert "!!! KEEP OUT !!!\nhostname WRONG" in type_lines(console, "end\nexit")


@pytest.mark.parametrize(
    "line",
    [
        "router eigrp 1",
        "mpls ip",
        "int s0/0/0",
        "ip route 10.0.0.0 255.0.0.0 10.1.1.1 permanent",
        "snmp-server community x ro",
        "do show ip eigrp neighbors",
    ],
)
def test_valid_ios_that_is_not_emulated_is_not_called_a_typo(console, line):
    console.send("configure terminal")
    reply = console.send(line)
    assert reply.error
    assert reply.output.startswith("% Valid IOS that is not emulated here")


def test_question_mark_lists_what_may_come_next(console):
    assert "configure" in console.send("con?").output
    type_lines(console, "conf t\nint g0/0")
    assert console.send("ip address 10.0.0.1 ?").output == "  A.B.C.D  Subnet mask"
    assert [line.split()[0] for line in console.help("ip address 10.0.0.1 255.0.0.0 ").splitlines()] == [
        "secondary",
        "<cr>",
    ]
    assert "section" in console.help("do show running-config | ")
    assert console.help("nonsense ") == "% Unrecognized command"


def test_tab_completes_only_a_unique_prefix(console):
    assert console.complete("show runn") == "show running-config "
    assert console.complete("s") == "s"


def test_interface_range_configures_each_port(console):
    type_lines(console, "conf t\ninterface range g0/0 - 1, g0/3\ndescription spare")
    assert console.prompt == "R1(config-if-range)#"
    described = [name for name, port in console.config.interfaces.items() if port.description == "spare"]
    assert described == ["GigabitEthernet0/0", "GigabitEthernet0/1", "GigabitEthernet0/3"]
    assert console.send("interface range g0/2 - 9").error


@pytest.mark.parametrize(
    ("pipe", "expected"),
    [
        ("include ^line (con|aux)", "line con 0\nline aux 0"),
        ("begin vty", "line vty 0 4\n login\n!\nend"),
        ("section vty", "line vty 0 4\n login"),
        ("exclude [a-z!]|^$", ""),
    ],
)
def test_filters_cut_show_output(console, pipe, expected):
    assert type_lines(console, f"show running-config | {pipe}") == expected


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("ip address 10.0.0.0 255.255.255.0", "Bad mask /24 for address 10.0.0.0"),
        ("ip address 10.0.0.1 0.0.0.255", "Bad mask 0xFF for address 10.0.0.1"),
        ("ip address 10.9.9.5 255.255.255.252", "% 10.9.9.4 overlaps with GigabitEthernet0/1"),
        ("ip route 10.1.1.1 255.255.255.0 10.9.9.2", "%Inconsistent address and mask"),
        ("ip route 10.1.1.0 255.255.255.0 10.9.9.1", "%Invalid next hop address (it's this router)"),
        ("interface g0/9", "% Invalid interface type and number"),
    ],
)
def test_impossible_values_are_refused_and_change_nothing(console, line, complaint):
    type_lines(console, "conf t\nint g0/1\nip address 10.9.9.1 255.255.255.0\nint g0/0")
    before = running(console)
    assert console.send(line).output == complaint
    assert running(console) == before


def test_enable_asks_for_the_secret_and_not_the_password(console):
    type_lines(console, "conf t\nenable password weak\nenable secret Str0ng\nend\ndisable\nenable")
    assert console.hides_input
    assert [console.send(attempt).output for attempt in ("weak", "", "str0ng")] == ["", "", "% Bad secrets"]
    assert console.prompt == "R1>"
    type_lines(console, "enable\nStr0ng")
    assert console.prompt == "R1#"
    assert "Str0ng" not in running(console)


@pytest.mark.parametrize(
    "line",
    [
        "enable secret 5 $1$mERr$hx5rVt7rPNoS4wqbXKX7m0",
        "enable password 7 0822455D0A16",
        "enable algorithm-type scrypt secret cisco",
        "enable algorithm-type sha256 secret cisco",
    ],
)
def test_passwords_work_in_every_form_that_ios_stores(console, line):
    type_lines(console, f"conf t\n{line}\nend\ndisable\nenable\nwrong")
    assert console.prompt == "Password: "
    type_lines(console, "cisco")
    assert console.prompt == "R1#"


def test_the_console_asks_for_its_password_only_with_login(console):
    type_lines(console, "conf t\nline con 0\npassword door\nend\nexit")
    assert console.prompt == "R1>"
    type_lines(console, "enable\nconf t\nline con 0\nlogin\nservice password-encryption\nend\nexit\nwrong")
    assert console.prompt == "Password: "
    type_lines(console, "door\nenable")
    assert "door" not in running(console)


def test_a_host_has_no_shell():
    console = offline_console(DeviceKind.HOST)
    for line in ("cat /etc/passwd", "ping 10.0.0.1; id", "ping $(id)", "ip netns exec d0 sh"):
        assert console.send(line).error
    assert "traceroute ADDRESS" in console.send("help").output

import pytest

from vector_app.network.ios.device import Device
from vector_app.network.ios.errors import Rejected
from vector_app.network.ios.loading import load
from vector_app.network.ios.read_only import ReadOnlyConsole
from vector_app.network.lab.topology import DeviceKind


def device(*config, kind=DeviceKind.ROUTER):
    made = Device("D1", kind, ["eth0" if kind is DeviceKind.HOST else "GigabitEthernet0/0"])
    made.running, rejected = load(made, config)
    assert not rejected
    return made


def is_refused(console, line):
    return "session is read-only" in console.send(line).output


@pytest.mark.parametrize("line", ["sh run | inc host", "SHOW ip route", "p 10.0.0.1", "tracer 10.0.0.1", "show ?"])
def test_a_router_runs_what_only_looks_however_it_is_abbreviated(line):
    assert not ReadOnlyConsole(device()).send(line).error


@pytest.mark.parametrize(
    "line", ["conf t", "wr", "reload", "clear arp-cache", "telnet 10.0.0.1", "ping", "disable", "exit", "erase nvram:"]
)
def test_a_router_refuses_all_else_and_stays_at_its_prompt(line):
    console = ReadOnlyConsole(device())

    assert is_refused(console, line)
    assert console.prompt == "D1#"


def test_a_host_tells_reading_an_address_from_adding_one():
    console = ReadOnlyConsole(device(kind=DeviceKind.HOST))
    reading = ["ip add", "ip -6 a show dev eth0", "ip r", "ip neigh", "ping -c 1 10.0.0.1", "nc -z 10.0.0.1 80"]
    changing = [
        "ip a a 10.0.0.1/24 dev eth0",
        "ip a flush dev eth0",
        "ip r d default",
        "ip l set eth0 down",
        "dhclient",
    ]

    assert [line for line in reading + changing if is_refused(console, line)] == changing


def test_an_enable_password_keeps_the_config_out_of_reach():
    console = ReadOnlyConsole(device("enable secret class"))

    assert console.prompt == "D1>"
    assert "enable asks for a password" in console.send("show running-config").output
    assert is_refused(console, "enable")


def test_a_console_with_a_login_is_not_opened():
    with pytest.raises(Rejected, match="asks for a login"):
        ReadOnlyConsole(device("line console 0", "password cisco", "login"))

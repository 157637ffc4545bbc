import threading

import pytest

from tests.bench import TWO_OFFICES, playing, type_lines
from vector_app.network.lab.file import load_lab


@pytest.fixture
def bench():
    with playing(load_lab(TWO_OFFICES)) as bench:
        bench.solve()
        yield bench


def test_shutting_a_port_takes_the_far_end_down(bench):
    bench.configure("R1", "interface g0/0\nshutdown")
    assert bench.parsed("R1", "show ip interface brief")[0]["status"] == "administratively down"
    far = bench.parsed("R2", "show ip interface brief")[0]
    assert (far["status"], far["proto"]) == ("down", "down")
    assert not bench.pings("PC2", "10.0.12.2")
    assert "192.168.1.0" not in bench.run("R2", "show ip route")


def test_routes_return_however_quickly_a_port_is_bounced(bench):
    for _ in range(10):
        bench.configure("R1", "interface g0/0\nshutdown\nno shutdown")
        bench.configure("R2", "interface g0/1\nshutdown\nno shutdown")
        assert bench.pings("PC1", "192.168.2.10")


@pytest.mark.parametrize("way", ["g0/0", "g0/0 10.0.12.2"])
def test_a_static_route_may_name_its_exit_interface(bench, way):
    bench.configure("R1", "no ip route 192.168.2.0 255.255.255.0")
    assert not bench.pings("PC1", "192.168.2.10")
    bench.configure("R1", f"ip route 192.168.2.0 255.255.255.0 {way}")
    assert bench.score() == 100


def test_reload_brings_back_the_saved_config_and_drops_the_rest(bench):
    bench.run("R1", "write memory")
    bench.configure("R1", "hostname Later\nno ip route 192.168.2.0 255.255.255.0\ninterface lo0")
    console = bench.console("R1")
    type_lines(console, "reload")
    assert console.prompt == "System configuration has been modified. Save? [yes/no]: "
    for answer in ("no", ""):
        console.send(answer)
    assert console.prompt == "R1>"
    assert "Loopback0" not in bench.run("R1", "enable\nshow running-config")
    assert bench.pings("PC1", "192.168.2.10")


def test_telnet_needs_a_password_a_right_answer_and_a_path(bench):
    pc = bench.console("PC1")
    assert "Password required, but none set" in bench.run("PC1", "telnet 10.0.12.2")
    bench.configure("R2", "line vty 0 4\npassword door\nlogin")
    assert "% Bad passwords" in bench.run("PC1", "telnet 10.0.12.2\none\ntwo\nthree")
    assert pc.prompt == "PC1$ "
    bench.run("PC1", "telnet 10.0.12.2\ndoor")
    assert pc.prompt == "R2>"
    assert pc.send("enable").output == "% No password set"
    bench.configure("R2", "no ip route 192.168.1.0 255.255.255.0")
    assert "connection was lost" in bench.run("PC1", "show clock")
    assert "timed out" in bench.run("PC1", "telnet 10.0.12.2")


def test_a_router_telnets_with_a_local_account(bench):
    bench.configure("R2", "username ops privilege 15 secret key\nline vty 0 4\nlogin local")
    assert "% Login invalid" in bench.run("R1", "telnet 10.0.12.2\nops\nwrong")
    bench.run("R1", "ops\nkey\nconfigure terminal\nhostname Far\nend")
    assert bench.console("R1").prompt == "Far#"
    assert "closed by foreign host" in bench.run("R1", "exit")
    bench.configure("R2", "line vty 0 4\ntransport input none")
    assert "refused" in bench.run("R1", "telnet 10.0.12.2")


def test_an_extended_ping_takes_a_source_and_a_silent_neighbour_gives_dots(bench):
    answers = ["ping", "", "192.168.2.10", "2", "", "", "y", "g0/1"]
    assert "source address of 192.168.1.1\n!!\n" in bench.run("R1", "\n".join(answers))
    assert "\n..\n" in bench.run("R1", "ping 192.168.1.99 repeat 2")


def test_a_long_ping_stops_when_interrupted(bench):
    console, started = bench.console("R1"), threading.Event()
    outputs = []
    pinger = threading.Thread(
        target=lambda: outputs.append(console.send("ping 10.0.12.2 repeat 1000000", lambda _: started.set()).output)
    )
    pinger.start()
    assert started.wait(10)
    console.interrupted.set()
    pinger.join(10)
    assert "Success rate" in outputs[0]


def test_a_host_reports_ports_and_missing_routes_as_linux_does(bench):
    assert "succeeded" in bench.run("PC1", "nc -z 192.168.2.10 80")
    assert "Connection refused" in bench.run("PC1", "nc -z 192.168.2.10 81")
    assert "Destination Net Unreachable" in bench.run("PC1", "ping -c 1 10.99.0.1")
    assert "192.168.1.1 dev eth0 lladdr 52:54:" in bench.run("PC1", "ip neigh")
    assert "inet 192.168.1.10/24" in bench.run("PC1", "ip a")
    assert bench.run("PC1", "ip route").startswith("default via 192.168.1.1 dev eth0")
    assert "Network is unreachable" in bench.run("PC1", "ip route del default\nping 192.168.2.10")

"""Real clients at one `play --ssh` and at one server."""

import re
import shutil
import socket
import subprocess
import urllib.request
from contextlib import contextmanager

import paramiko
import pytest
import scrapli
import yaml
from click.testing import CliRunner
from netmiko import ConnectHandler
from ntc_templates.parse import parse_output

from tests.bench import TWO_OFFICES
from tests.server import COMMAND, NO_PROXY, Server, free_port, wait_until
from vector_app.cli import main
from vector_app.network.lab.topology import Topology
from vector_app.runner.ssh.inventory import Login, render_inventory

LOOPBACK = "127.0.0.1"
TOKENS = """
from vector_app.models import Token
print(*(Token.objects.create(user=User.objects.create(username=name)) for name in ("owner", "stranger")))
"""


@contextmanager
def connected(login, device, password=None):
    with paramiko.Transport((login.host, login.port)) as transport:
        transport.connect(username=device, password=password or login.password)
        yield transport


def execute(login, device, command):
    """The exit status, and all that was printed."""
    with connected(login, device) as transport:
        channel = transport.open_session()
        channel.settimeout(30)
        channel.set_combine_stderr(True)
        channel.exec_command(command)
        printed = channel.makefile().read().decode()
        return channel.recv_exit_status(), printed


class Shell:
    def __init__(self, transport, prompt):
        self.channel = transport.open_session()
        self.channel.settimeout(30)
        self.channel.get_pty()
        self.channel.invoke_shell()
        self.type("", until=prompt)

    def type(self, keys, until):
        self.channel.sendall(keys.encode())
        printed = ""
        while until not in printed:
            more = self.channel.recv(65536)
            assert more, printed
            printed += more.decode()
        return printed


def netmiko_at(login, device, **options):
    return ConnectHandler(
        device_type="cisco_ios", host=login.host, port=login.port, username=device, password=login.password, **options
    )


def test_play_serves_its_consoles_until_it_is_stopped(tmp_path, emulator, require, monkeypatch):
    require(shutil.which("ssh"), "OpenSSH's client, which scrapli runs")
    monkeypatch.setenv("VECTOR_DATA_DIR", str(tmp_path))
    monkeypatch.delenv("VECTOR_SSH_PASSWORD", raising=False)
    port, inventory = free_port(), tmp_path / "inventory.yaml"
    arguments = ["play", str(TWO_OFFICES), "--solved", "--grade", "--ssh", str(port), "--inventory", str(inventory)]
    with subprocess.Popen([COMMAND, *arguments], stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True) as play:
        try:
            password = next(line for line in play.stdout if "password:" in line).split()[-1]
            login = Login(LOOPBACK, port, password)
            assert yaml.safe_load(inventory.read_text())["all"]["vars"]["ansible_password"] == password
            assert {path.stat().st_mode & 0o777 for path in (inventory, tmp_path / "ssh-host-key")} == {0o600}
            taken = CliRunner().invoke(main, arguments)
            assert (taken.exit_code, "already in use" in taken.stderr) == (2, True)

            commands_given_to_ssh(login)
            netmiko_and_scrapli(login)
            a_person_at_a_terminal(login)
            nothing_but_consoles(login)
            with connected(login, "R1") as transport:
                Shell(transport, "R1>").type("enable\rswordfish\rping 10.0.12.2 repeat 2000000000\r", until="!!!")
                play.terminate()
                assert play.communicate(timeout=30)[0].endswith("Score: 100%\n")
            assert play.returncode == 0
        finally:
            play.kill()


def commands_given_to_ssh(login):
    status, printed = execute(login, "r1", "show ip route")
    assert status == 0
    assert "192.168.2.0" in [route["network"] for route in parse_output("cisco_ios", "show ip route", printed)]
    assert "1 received" in execute(login, "PC1", "ping -c 1 192.168.2.10")[1]
    assert execute(login, "PC1", "id")[0] == execute(login, "R1", "show nonsense")[0] == 1
    assert execute(login, "R9", "show clock") == (
        1,
        "\n% There is no console named 'R9'. This lab has R1, R2, PC1, PC2.\n",
    )
    for router in ("R1", "R2"):
        lock = "enable\nconf t\nenable secret swordfish\nline con 0\npassword door\nlogin"
        assert execute(login, router, lock)[0] == 0
    assert execute(login, "R1", "enable") == (
        1,
        "\n% Nothing answered 'Password:'. Give the answer as the next line.\n",
    )


def netmiko_and_scrapli(login):
    description = f"description {'long ' * 30}end"
    with netmiko_at(login, "R1", secret="swordfish") as router:
        router.enable()
        router.send_config_set(["interface Loopback1", "ip address 10.1.1.1 255.255.255.255", description])
        assert "[OK]" in router.save_config()
        assert description in router.send_command("show startup-config")
        assert router.is_alive()
        rows = router.send_command("show ip interface brief", use_textfsm=True)
        assert {row["interface"]: row["ip_address"] for row in rows}["Loopback1"] == "10.1.1.1"

    lookups = [scrapli.LookupKeyValue(key="enable", value="swordfish")]
    auth = scrapli.AuthOptions(username="R2", password=login.password, lookups=lookups)
    with scrapli.Cli(login.host, port=login.port, definition_file_or_name="cisco_iosxe", auth_options=auth) as router:
        lines = ["interface Loopback2", "ip address 10.2.2.2 255.255.255.255", description]
        assert not router.send_inputs(lines, requested_mode="configuration").failed
        assert "[OK]" in router.send_input("write memory").result
        assert description in router.send_input("show startup-config").result
        rows = parse_output("cisco_ios", "show ip interface brief", router.send_input("show ip interface brief").result)
        assert {row["interface"]: row["ip_address"] for row in rows}["Loopback2"] == "10.2.2.2"


def a_person_at_a_terminal(login):
    with connected(login, "R1") as transport:
        shell, other = Shell(transport, "R1>"), Shell(transport, "R1>")
        assert shell.type("enable\r\nswordfish\r\n", until="R1#") == "enable\r\nPassword: \r\nR1#"
        assert other.type("\r", until=">") == "\r\nR1>"
        assert shell.type("conf\t", until=" ") == "configure "
        assert "terminal" in shell.type("?", until="R1#configure ")
        shell.type("t\r", until="R1(config)#")
        shell.type("ostname Edgx\x7f\x1b[Dd\x05e\x01h\r", until="Eddge(config)#")
        shell.type("\x1b[A\x17R1\r", until="R1(config)#")
        shell.type("banner exec %Why?%\x15banner exec %\rWhy?\r%\r\x1a", until="R1#")
        assert "longer than" in shell.type(f"!{'x' * 2000}\r", until="R1#")
        shell.type("ping 10.0.12.2 repeat 2000000000\rshow clock\r", until="!!!")
        stopped = shell.type("\x03", until="R1#")
        assert "Success rate" in stopped
        assert "show clock" not in stopped + shell.type("exit\r", until="available")
        assert shell.channel.recv_exit_status() == 0
        Shell(transport, "Why?")


def nothing_but_consoles(login):
    with pytest.raises(paramiko.AuthenticationException), connected(login, "R1", "guess"):
        pass
    with connected(login, "R1") as transport, socket.create_server((LOOPBACK, 0)) as ours:
        with pytest.raises(paramiko.SSHException):
            transport.open_sftp_client()
        with pytest.raises(paramiko.ChannelException):
            transport.open_channel("direct-tcpip", ours.getsockname(), (LOOPBACK, 0))
        with pytest.raises(paramiko.SSHException, match="denied"):
            transport.request_port_forward(LOOPBACK, 0)


def test_an_attempt_is_reached_by_ssh_and_captured_by_its_owner_alone(tmp_path, emulator, require):
    require(shutil.which("tcpdump"), "tcpdump")
    port = free_port()
    strict = {"VECTOR_AUTH": "required", "VECTOR_MAX_LOGIN_FAILURES": "2", "VECTOR_MAX_SSH_SESSIONS": "3"}
    with Server(tmp_path, "--ssh-port", str(port), **strict) as server:
        owner, stranger = map(server.acting_as, server.shell(TOKENS).split())
        owner.wait_for(lab := owner.create("static routing with 2 routers", interactive=False, dry_run=True))
        attempt, other = (
            f"/api/attempts/{owner.request(f'/api/labs/{lab}/attempts', {})[1]['attempt_id']}" for _ in "ab"
        )
        owner.request(f"{other}/stop", {})
        for route in ("ssh", "inventory.yaml", "capture", "capture.pcap"):
            assert (stranger.request(f"{attempt}/{route}")[0], server.request(f"{attempt}/{route}")[0]) == (404, 401)
        shared = yaml.safe_load(owner.request(f"{attempt}/inventory.yaml")[1])["all"]["vars"]
        login = Login(shared["ansible_host"], shared["ansible_port"], shared["ansible_password"])
        assert login == Login(LOOPBACK, port, owner.request(f"{attempt}/ssh")[1]["password"])

        for number in (1, 2):
            with netmiko_at(login, f"R{number}") as router:
                router.enable()
                router.send_config_set(["int g0/0", f"ip address 10.99.0.{number} 255.255.255.0", "no shutdown"])
        assert owner.request(f"{attempt}/console", {"device": "R1", "input": ""})[1]["prompt"] == "R1>"
        a_capture_holds_the_ping(owner, attempt, login)

        stopped = Login(LOOPBACK, port, owner.request(f"{other}/ssh")[1]["password"])
        assert execute(stopped, "R1", "show clock") == (1, "\n% This lab is stopped. Start it to carry on.\n")
        forged = f"{stopped.password.split('-')[0]}-{login.password.split('-')[1]}"
        for password in (forged, forged, stopped.password):
            with pytest.raises(paramiko.SSHException), connected(login, "R1", password):
                pass

        with connected(login, "R1") as transport:
            idle, busy, _ = (Shell(transport, "R1>") for _ in range(3))
            assert "VECTOR_MAX_SSH_SESSIONS" in execute(login, "R1", "show clock")[1]
            busy.type("enable\rping 10.99.0.2 repeat 2000000000\r", until="!!!")
            owner.request(f"{attempt}/stop", {})
            owner.request(f"{attempt}/start", {})
            for shell in (idle, busy):
                wait_until(shell.channel.exit_status_ready, "the session to be told that its lab has gone")
                assert shell.channel.recv_exit_status() == 1
        assert "10.99.0.1" in execute(login, "R1", "show ip interface brief")[1]
        server.shell("User.objects.filter(username='owner').update(password='changed')")
        with pytest.raises(paramiko.AuthenticationException), connected(login, "R1"):
            pass
    assert "Traceback" not in server.output


def a_capture_holds_the_ping(owner, attempt, login):
    link, capture = "R2 gi0/0 -- R1 GigabitEthernet0/0", f"{attempt}/capture"
    assert "Nothing has been captured" in owner.request(f"{capture}.pcap")[1]["detail"]
    assert "This lab has R1 Gi0/0" in owner.request(capture, {"link": "R1"})[1]["detail"]
    assert "300 seconds" in owner.request(capture, {"link": link, "seconds": 301})[1]["detail"]
    assert owner.request(capture, {"link": link})[1]["running"]
    assert "Stop it first" in owner.request(capture, {"link": link})[1]["detail"]
    assert "(5/5)" in execute(login, "R1", "ping 10.99.0.2")[1]
    assert owner.request(f"{capture}/stop", {})[1]["ended_by"] == "stopped"
    download = urllib.request.Request(f"http://{LOOPBACK}:{owner.port}{capture}.pcap")
    download.add_header("Authorization", f"Token {owner.token}")
    with NO_PROXY.open(download) as reply:
        assert "r1-gi0-0-r2-gi0-0.pcap" in reply.headers["Content-Disposition"]
        read = subprocess.run(["tcpdump", "-nr", "-"], input=reply.read(), capture_output=True, check=True)
    assert re.findall(r"(\S+) > \S+ ICMP echo (\w+)", read.stdout.decode()) == 5 * [
        ("10.99.0.1", "request"),
        ("10.99.0.2", "reply"),
    ]
    owner.request(capture, {"link": link, "seconds": 1})
    wait_until(lambda: owner.request(capture)[1]["ended_by"] == "seconds", "the capture to end by itself")


def test_an_inventory_keeps_a_lab_s_password_from_being_run_as_a_template():
    router = {"name": "no", "kind": "router", "credentials": {"enable": "{{ 6 * 7 }}"}}
    text = render_inventory(Topology(devices=[router]), Login(LOOPBACK, 2222, "1234"))
    assert "ansible_become_password: !unsafe '{{ 6 * 7 }}'" in text
    assert "ansible_user: 'no'" in text

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

from tests.bench import TWO_OFFICES, playing
from vector_app.network.lab.file import load_lab

OWNER = """
import sys
from vector_app.network.emulator.network import Network
from vector_app.network.lab.file import load_lab
lab = load_lab(sys.argv[1])
network = Network(lab.topology, lab.configs)
print(*network.pids(), flush=True)
sys.stdin.read()
"""


def alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


def host_state():
    interfaces = [line.split(":")[0] for line in Path("/proc/net/dev").read_text().splitlines()]
    return (
        interfaces,
        Path("/proc/net/route").read_text(),
        sorted(Path("/var/tmp").glob("frr*")),
        Path("/run/netns").exists(),
    )


def test_nothing_is_left_after_the_owner_is_killed():
    before = host_state()
    command = [sys.executable, "-c", OWNER, TWO_OFFICES]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as owner:
        pids = [int(pid) for pid in owner.stdout.readline().split()]
        assert [Path(f"/proc/{pid}/comm").read_text() for pid in pids].count("zebra\n") == 2
        assert host_state() == before
        owner.kill()
    deadline = time.monotonic() + 10
    while any(map(alive, pids)) and time.monotonic() < deadline:
        time.sleep(0.02)
    assert not any(map(alive, pids))
    assert host_state() == before


def test_closing_a_lab_leaves_no_process_or_descriptor():
    descriptors = len(list(Path("/proc/self/fd").iterdir()))
    with playing(load_lab(TWO_OFFICES)) as bench:
        bench.solve()
        assert bench.score() == 100
        pids = bench.network.pids()
    assert not any(map(alive, pids))
    assert len(list(Path("/proc/self/fd").iterdir())) <= descriptors


def test_a_lab_has_its_own_namespaces_no_secrets_and_nowhere_to_write(monkeypatch, tmp_path):
    monkeypatch.setenv("SOME_SECRET", "hunter2")
    with playing(load_lab(TWO_OFFICES)) as bench:
        for pid in bench.network.pids()[1:]:
            assert b"hunter2" not in Path(f"/proc/{pid}/environ").read_bytes()
            for kind in ("user", "net", "mnt", "pid"):
                assert Path(f"/proc/{pid}/ns/{kind}").readlink() != Path(f"/proc/self/ns/{kind}").readlink()
        hub = bench.network.sandbox.hub
        assert [link["ifname"] for link in hub.ip_json("link") if "UP" in link["flags"]] == []
        hub.run("touch", str(tmp_path / "escaped"), check=False)
    assert not (tmp_path / "escaped").exists()


def test_a_daemon_that_crashes_comes_back_with_its_config():
    with playing(load_lab(TWO_OFFICES)) as bench:
        bench.solve()
        for pid in bench.network.pids():
            if Path(f"/proc/{pid}/comm").read_text() == "staticd\n":
                os.kill(pid, signal.SIGKILL)
        bench.configure("R1", "ip route 10.9.0.0 255.255.0.0 10.0.12.2")
        bench.configure("R2", "ip route 10.8.0.0 255.255.0.0 10.0.12.1")
        assert bench.score() == 100

import ctypes
import os
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.bench import composed, playing
from tests.server import command_of
from vector_app.network.grading.observation import observe
from vector_app.network.grading.observer import look
from vector_app.network.ios.loading import load

PTRACE_DETACH, PTRACE_SEIZE, PTRACE_INTERRUPT = 17, 0x4206, 0x4207
WAIT_FOR_ANY_THREAD = 0x40000000
STALL_SECONDS = 1


def stall(thread, has_stopped):
    """No signal stops just one thread. A debugger can."""
    ptrace = ctypes.CDLL(None).ptrace
    if ptrace(PTRACE_SEIZE, thread, None, None) == 0:
        ptrace(PTRACE_INTERRUPT, thread, None, None)
        os.waitpid(thread, WAIT_FOR_ANY_THREAD)
        has_stopped.set()
        time.sleep(STALL_SECONDS)
        ptrace(PTRACE_DETACH, thread, None, None)


def stall_threads(bench, command, name, require):
    """The threads of that name, in the daemons whose command lines have these words."""
    pids = [pid for pid in bench.network.pids() if command in command_of(pid)]
    threads = [each for pid in pids for each in Path(f"/proc/{pid}/task").iterdir()]
    named = [int(each.name) for each in threads if (each / "comm").read_text().strip() == name]
    assert named
    for thread in named:
        has_stopped = threading.Event()
        threading.Thread(target=stall, args=[thread, has_stopped]).start()
        require(has_stopped.wait(10), "ptrace")


@pytest.mark.parametrize(("router", "thread"), [("R2", "zebra_dplane"), ("R2", "zebra_apic"), ("R1", "zebra_apic")])
def test_a_lab_has_not_settled_while_a_thread_of_zebra_is_held_up(require, router, thread):
    with playing(composed("ospf", routers=2)) as bench:
        bench.solve()
        assert bench.network.settle()
        stall_threads(bench, f"zebra --pathspace {bench.network.nodes[router].namespace.name} ", thread, require)

        bench.configure("R2", "interface lo0\nip address 172.16.1.1 255.255.255.0\nip ospf 1 area 0")

        assert "172.16.1.1" in bench.run("R1", "show ip route ospf")


@pytest.mark.parametrize("daemon", ["ovs-vswitchd", "dnsmasq"])
def test_a_probe_does_not_take_a_daemon_that_is_held_up_for_silence(require, daemon):
    lab = composed("vlan inter-vlan dhcp", switches=1)
    with playing(lab) as bench:
        bench.solve()
        assert bench.network.settle()
        probes = list({check.type: check for check in lab.checks if check.sends_packets}.values())
        assert {check.type for check in probes} >= {"lease", "ping", "broadcast"}
        stall_threads(bench, f"{daemon} ", daemon, require)

        with ThreadPoolExecutor() as pool:
            seen = list(pool.map(lambda check: look(check, bench.network), probes))

        assert [each.observed for each in seen if not each.passed] == []


@pytest.mark.full
def test_a_policy_that_is_typed_as_a_session_comes_up_gives_the_right_best_path():
    """Left to itself, bgpd goes wrong about once in a hundred tries."""
    lab = composed("bgp-policy")
    (task,) = (task for task in lab.tasks if task.id == "bgp-policy-preference")
    routes = [check for check in task.checks if check.type == "route" and not check.cut]
    with playing(lab) as bench:
        bench.solve(lab.tasks[: lab.tasks.index(task)])
        router = bench.network.nodes["R1"]
        before = router.running.lines()
        for _ in range(100):
            with router.lock:
                router.running = load(router, before)[0]
                router.commit()
            bench.configure("R1", "interface g0/0\nshutdown")
            assert bench.network.settle()
            bench.configure("R1", "interface g0/0\nno shutdown")
            bench.solve([task])
            assert [seen.observed for seen in observe(bench.network, routes) if not seen.passed] == []

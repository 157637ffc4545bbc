import ctypes
import os
import threading
import time
from pathlib import Path

from tests.bench import composed, playing
from tests.server import command_of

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


def test_a_lab_has_not_settled_while_a_router_is_slow_to_notice_an_address(require):
    with playing(composed("ospf", routers=2)) as bench:
        bench.solve()
        assert bench.network.settle()
        own = f"zebra --pathspace {bench.network.nodes['R2'].namespace.name} "
        (zebra,) = (pid for pid in bench.network.pids() if own in command_of(pid))
        threads = {
            (each / "comm").read_text().strip(): int(each.name) for each in Path(f"/proc/{zebra}/task").iterdir()
        }
        has_stopped = threading.Event()
        threading.Thread(target=stall, args=[threads["zebra_dplane"], has_stopped]).start()
        require(has_stopped.wait(10), "ptrace")

        bench.configure("R2", "interface lo0\nip address 172.16.1.1 255.255.255.0\nip ospf 1 area 0")

        assert "172.16.1.1" in bench.run("R1", "show ip route ospf")

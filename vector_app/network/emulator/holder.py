"""Process 1 of a lab's namespaces. It runs as a script, on the standard library alone, so that it starts fast.

The owner keeps the other end of standard input. However the owner ends, that socket closes and this process
exits, and the kernel then kills every process in the lab and frees its interfaces and mounts.

Each request arrives as a new socket and is served by a thread of its own, since a network namespace belongs to a
thread and is inherited by what that thread opens or starts.
"""

import ctypes
import json
import os
import socket
import struct
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

CLONE_NEWNET = 0x40000000
MS_BIND = 0x1000
SYS_MOUNT_SETATTR, AT_FDCWD, AT_RECURSIVE, MOUNT_ATTR_RDONLY = 442, -100, 0x8000, 1
SCRATCH = ("/run", "/var/tmp", "/etc/frr", "/var/lib/frr")
NAMESPACES = Path("/run/netns")
# FRR will not start unless its user is in this group, and only group 0 exists here.
GROUPS = "root:x:0:\nfrrvty:x:0:root\n"
PATIENCE = 30.0
CATCH_UP_SECONDS = 3.0
AT_REST = (b"S", b"Z", b"")

libc = ctypes.CDLL(None, use_errno=True)
daemons: dict[int, subprocess.Popen[bytes]] = {}


def succeed(result: int, action: str) -> None:
    if result < 0:
        raise OSError(f"{action}: {os.strerror(ctypes.get_errno())}")


def mount(source: str, target: str, kind: str = "", flags: int = 0, options: str = "") -> None:
    succeed(libc.mount(source.encode(), target.encode(), kind.encode(), flags, options.encode()), f"mount {target}")


def seal() -> None:
    """Leave nothing writable but memory that ends with the lab."""
    if os.getpid() != 1:
        raise OSError("not inside a lab's namespaces")
    attributes = struct.pack("4Q", MOUNT_ATTR_RDONLY, 0, 0, 0)
    size = ctypes.c_size_t(len(attributes))
    succeed(libc.syscall(SYS_MOUNT_SETATTR, AT_FDCWD, b"/", AT_RECURSIVE, attributes, size), "make / read-only")
    mount("proc", "/proc", "proc")
    for folder in filter(os.path.isdir, SCRATCH):
        mount("tmpfs", folder, "tmpfs", options="size=64m")
    NAMESPACES.mkdir()
    Path("/run/group").write_text(GROUPS)
    mount("/run/group", "/etc/group", flags=MS_BIND)


def enter(namespace: str) -> None:
    with (NAMESPACES / namespace).open() as handle:
        succeed(libc.setns(handle.fileno(), CLONE_NEWNET), f"enter {namespace}")


def create(name: str) -> None:
    succeed(libc.unshare(CLONE_NEWNET), "create a network namespace")
    (NAMESPACES / name).touch()
    mount("/proc/thread-self/ns/net", str(NAMESPACES / name), flags=MS_BIND)


def write(files: dict[str, str]) -> None:
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)


def read(path: str) -> str:
    return Path(path).read_text(errors="replace") if Path(path).exists() else ""


def run(argv: list[str], stdin: str) -> tuple[int, str, str]:
    done = subprocess.run(argv, input=stdin, capture_output=True, text=True, errors="replace", timeout=PATIENCE)
    return done.returncode, done.stdout, done.stderr


def spawn(argv: list[str]) -> int:
    log = os.memfd_create("log")
    try:
        daemon = subprocess.Popen(argv, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
    finally:
        os.close(log)
    daemons[daemon.pid] = daemon
    return daemon.pid


def kill(pid: int) -> None:
    daemon = daemons.pop(pid)
    daemon.kill()
    daemon.wait()


def open_socket(family: int, kind: int, protocol: int) -> socket.socket:
    return socket.socket(family, kind, protocol)


def connect(path: str, pid: int) -> socket.socket:
    """Connect to a daemon's Unix socket as soon as it listens."""
    deadline = time.monotonic() + PATIENCE
    client = socket.socket(socket.AF_UNIX)
    while client.connect_ex(path):
        if daemons[pid].poll() is not None or time.monotonic() > deadline:
            client.close()
            raise OSError(f"{daemons[pid].args!r} never opened {path} (exit status {daemons[pid].returncode})")
        time.sleep(0.003)
    return client


def threads_of(pids: list[int]) -> list[Path]:
    found: list[Path] = []
    for pid in pids:
        with suppress(OSError):
            found += Path(f"/proc/{pid}/task").iterdir()
    return found


def field(file: Path, index: int) -> bytes:
    """Counted from after the thread's name. One that has ended has none."""
    try:
        return file.read_bytes().rpartition(b")")[2].split()[index]
    except (OSError, IndexError):
        return b""


def seconds_waited(pids: list[int]) -> float:
    return sum(int(field(thread / "schedstat", 1) or 0) for thread in threads_of(pids)) / 1e9


def catch_up(pids: list[int] | None) -> float:
    started, behind = time.monotonic(), threads_of(list(daemons) if pids is None else pids)
    while time.monotonic() - started < CATCH_UP_SECONDS:
        behind = [thread for thread in behind if field(thread / "stat", 0) not in AT_REST]
        if not behind:
            break
        time.sleep(0.002)
    return time.monotonic() - started


OPERATIONS = {
    operation.__name__: operation
    for operation in (create, write, read, run, spawn, kill, open_socket, connect, seconds_waited, catch_up)
}


def serve(channel: socket.socket) -> None:
    with channel, channel.makefile() as reader:
        request = json.loads(reader.readline())
        try:
            if request["namespace"]:
                enter(request["namespace"])
            result = OPERATIONS[request["operation"]](**request["arguments"])
        except (OSError, subprocess.TimeoutExpired) as error:
            channel.sendall(json.dumps({"error": str(error)}).encode())
            return
        if isinstance(result, socket.socket):
            with result:
                socket.send_fds(channel, [b"{}"], [result.fileno()])
        else:
            channel.sendall(json.dumps({"result": result}).encode())


def main() -> None:
    control = socket.socket(fileno=0)
    try:
        seal()
    except OSError as error:
        sys.exit(str(error))
    control.send(b"ready")
    while descriptors := socket.recv_fds(control, 1, 1)[1]:
        threading.Thread(target=serve, args=[socket.socket(fileno=descriptors[0])], daemon=True).start()
    os._exit(0)


if __name__ == "__main__":
    main()

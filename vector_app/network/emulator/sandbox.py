"""The owner's side of a lab's namespaces. All that the emulator does to Linux goes through here.

Nothing in this module acts on the host: commands and sockets are made by the holder, inside the lab, so a lab that
failed to start has no way to touch the host's network.
"""

import json
import socket
import subprocess
import sys
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from vector_app.network.emulator.errors import EmulatorError

PATH = "/usr/sbin:/usr/bin:/sbin:/bin"
UNSHARE = ["unshare", "--map-root-user", "--net", "--mount", "--ipc", "--uts", "--pid", "--kill-child"]
HOLDER = Path(__file__).with_name("holder.py")


class Sandbox:
    def __init__(self) -> None:
        self.forwarders: set[int] = set()
        """The daemons that a probe or its answer must pass through."""
        self._control, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs:
            self._process = subprocess.Popen(
                [*UNSHARE, sys.executable, "-I", "-S", str(HOLDER)],
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                env={"PATH": PATH},
                cwd="/",
                start_new_session=True,
            )
        if not self._control.recv(16):
            self._control.close()
            raise EmulatorError(self._process.communicate()[1].decode(errors="replace").strip())

    def close(self) -> None:
        """Returns once every process of the lab is gone."""
        if self._process.returncode is None:
            self._control.close()
            self._process.communicate()

    def pids(self) -> list[int]:
        """Every process of the lab, as the host numbers them."""
        found = [self._process.pid]
        for pid in found:
            for children in Path(f"/proc/{pid}/task").glob("*/children"):
                found += map(int, children.read_text().split())
        return found

    def seconds_waited(self, pids: list[int]) -> float:
        """How long these daemons have been ready to run and had no processor, in all."""
        return float(self.hub.call("seconds_waited", pids=pids))

    def catch_up(self, pids: list[int] | None = None) -> float:
        """Wait until each thread of these daemons, or of all, has been seen with nothing to do. Gives the seconds."""
        return float(self.hub.call("catch_up", pids=pids))

    @property
    def hub(self) -> "Namespace":
        """The lab's own first network namespace, which belongs to no device."""
        return Namespace(self, "")

    def create(self, name: str) -> "Namespace":
        self.hub.call("create", name=name)
        return Namespace(self, name)

    def request(self, request: Mapping[str, Any]) -> Any:
        channel, theirs = socket.socketpair()
        with channel:
            try:
                with theirs:
                    socket.send_fds(self._control, [b"r"], [theirs.fileno()])
                channel.sendall(json.dumps(request).encode() + b"\n")
                data, descriptors, _, _ = socket.recv_fds(channel, 1, 1)
                if descriptors:
                    handed = socket.socket(fileno=descriptors[0])
                    handed.set_inheritable(False)
                    return handed
                with channel.makefile("rb") as reader:
                    reply = json.loads(data + reader.read())
            except (OSError, json.JSONDecodeError) as error:
                raise EmulatorError("The lab has stopped.") from error
        if "error" in reply:
            raise EmulatorError(reply["error"])
        return reply["result"]


@dataclass(frozen=True)
class Namespace:
    """One network namespace of a lab. Files are shared by all of them; `/proc/sys/net` is each one's own."""

    sandbox: Sandbox
    name: str

    def call(self, operation: str, **arguments: Any) -> Any:
        return self.sandbox.request({"namespace": self.name, "operation": operation, "arguments": arguments})

    def run(self, *argv: str, stdin: str = "", check: bool = True) -> str:
        status, output, errors = self.call("run", argv=argv, stdin=stdin)
        if status and check:
            raise EmulatorError(f"{' '.join(argv)} failed in {self.name or 'the lab'}: {errors.strip()}\n{stdin}")
        return str(output)

    def ip(self, commands: Iterable[str], *, check: bool = True) -> None:
        """Run many `ip` commands in one process. Unchecked, it goes on past one that fails."""
        if batch := "".join(f"{command}\n" for command in commands):
            self.run("ip", *([] if check else ["-force"]), "-batch", "-", stdin=batch, check=check)

    def ip_json(self, *arguments: str) -> list[dict[str, Any]]:
        return list(json.loads(self.run("ip", "-json", *arguments)))

    def write(self, files: Mapping[str, str]) -> None:
        self.call("write", files=files)

    def read(self, path: str) -> str:
        """A file that does not exist yet reads as empty."""
        return str(self.call("read", path=path))

    def sysctl(self, settings: Mapping[str, int | str]) -> None:
        self.write({f"/proc/sys/net/{key}": str(value) for key, value in settings.items()})

    def spawn(self, *argv: str, forwards: bool = False) -> int:
        pid = int(self.call("spawn", argv=argv))
        if forwards:
            self.sandbox.forwarders.add(pid)
        return pid

    def kill(self, pid: int) -> None:
        self.sandbox.forwarders.discard(pid)
        self.call("kill", pid=pid)

    def connect(self, path: str, pid: int) -> socket.socket:
        """Wait until the daemon `pid` listens on the Unix socket at `path`, and connect to it."""
        connection: socket.socket = self.call("connect", path=path, pid=pid)
        return connection

    def open_socket(self, family: int, kind: int, protocol: int = 0) -> socket.socket:
        """A socket stays in the namespace that made it, whichever process then uses it."""
        opened: socket.socket = self.call("open_socket", family=family, kind=kind, protocol=protocol)
        return opened

"""A router's FRR daemons, each started when first needed and configured by difference over its vty socket."""

import json
import socket
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from vector_app.network.emulator.errors import EmulatorError
from vector_app.network.emulator.machine import frr_directory
from vector_app.network.emulator.sandbox import Namespace

Context = tuple[str, ...]
Stanzas = Mapping[Context, Sequence[str]]
"""A daemon's config: for each context, such as `("router ospf",)` or `()` for the top, its lines in order."""
Edit = tuple[Context, list[str]]

REPLY_DEADLINE = 30
POLL = 0.005
MANAGED = ("zebra", "staticd", "ripd")
"""From FRR 10 on, these take their config through mgmtd. Only zebra's own `zebra ...` lines still go straight to it."""
# Contexts that cannot be deleted, only emptied.
PERMANENT = ("interface ", "address-family ")


def has_manager() -> bool:
    return (frr_directory() / "mgmtd").exists()


def changes(old: Stanzas, new: Stanzas) -> Iterator[Edit]:
    """The commands that turn one config into another: removals first, and those from the end backwards."""
    for context in reversed(list(old)):
        if any(context[:depth] in old and context[:depth] not in new for depth in range(1, len(context))):
            continue
        if context and context not in new and not context[-1].startswith(PERMANENT):
            yield context[:-1], [_negated(context[-1])]
        elif gone := [line for line in reversed(old[context]) if line not in new.get(context, ())]:
            yield context, [_negated(line) for line in gone]
    for context, lines in new.items():
        added = [line for line in lines if line not in old.get(context, ())]
        if added or context not in old:
            yield context, added


def _negated(line: str) -> str:
    if line.startswith("maximum-paths ") and line.count(" ") == 1:
        # ospfd refuses the number here.
        return "no maximum-paths"
    return line.removeprefix("no ") if line.startswith("no ") else f"no {line}"


class Daemon:
    def __init__(
        self,
        namespace: Namespace,
        name: str,
        arguments: Sequence[str] = (),
        manager: Callable[[], "Daemon"] | None = None,
    ) -> None:
        """`manager` gives the router's mgmtd, for a daemon that takes its config from there."""
        self._manager = manager
        self._namespace, self._name, self._arguments = namespace, name, arguments
        self._folder = f"/run/frr/{namespace.name}"
        self._applied: Stanzas = {}
        self._vty: socket.socket | None = None
        self._pid = 0
        self._lock = threading.RLock()

    @property
    def is_running(self) -> bool:
        return self._vty is not None

    def launch(self) -> None:
        """Start the process and do not wait for it. It does nothing until it is configured."""
        if self._pid:
            return
        if self._manager and not self._manager().is_running:
            self._manager().start()
        self._namespace.write({f"{self._folder}/.made": ""})
        self._pid = self._namespace.spawn(
            str(frr_directory() / self._name),
            *("--pathspace", self._namespace.name),
            *("--user", "root", "--group", "root", "--vty_port", "0", "--limit-fds", "1024"),
            *self._arguments,
        )

    def start(self) -> None:
        self.launch()
        try:
            self._vty = self._namespace.connect(f"{self._folder}/{self._name}.vty", self._pid)
        except EmulatorError:
            self._kill()
            raise
        self._vty.settimeout(REPLY_DEADLINE)
        self._exchange("enable")
        deadline = time.monotonic() + REPLY_DEADLINE
        while self._manager and self._name not in self._manager().run("show mgmt backend-adapter all"):
            if time.monotonic() > deadline:
                raise EmulatorError(f"{self._name} never reported to mgmtd")
            time.sleep(POLL)

    def stop(self) -> None:
        """Kill the daemon. The next `configure` starts a new one with no memory of this."""
        with self._lock:
            if self._manager and self._applied:
                self._manager()._send(changes(self._applied, {}))
            if self.is_running:
                self.close()
                self._kill()
            self._applied = {}

    def _kill(self) -> None:
        pid, self._pid = self._pid, 0
        self._namespace.kill(pid)

    def close(self) -> None:
        if self._vty:
            self._vty.close()
            self._vty = None

    def configure(self, wanted: Stanzas) -> None:
        with self._lock:
            if wanted == self._applied:
                return
            previous, self._applied = self._applied, wanted
            if not self.is_running:
                self.start()
            try:
                self._apply(previous)
            except ConnectionError:
                self._revive()

    def run(self, command: str) -> str:
        """The output of a `show` or `clear` command. A daemon that was never needed has nothing to say."""
        with self._lock:
            if not self.is_running:
                return ""
            try:
                return self._exchange(command)[1]
            except ConnectionError:
                self._revive()
                return self._exchange(command)[1]

    def send(self, context: Context, lines: list[str]) -> None:
        """Lines that are not recorded as the daemon's config, so they must leave it as they found it."""
        with self._lock:
            try:
                self._send([(context, lines)])
            except ConnectionError:
                self._revive()

    def json(self, command: str) -> Any:
        printed = self.run(f"{command} json").lstrip()
        return json.loads(printed) if printed.startswith(("{", "[")) else {}

    def _revive(self) -> None:
        """A daemon that crashed comes back with its config, as it would under FRR's own watchdog."""
        wanted = self._applied
        self.stop()
        self._applied = wanted
        self.start()
        try:
            self._apply({})
        except ConnectionError as error:
            raise EmulatorError(f"{self._name} stops whenever it is given this config") from error

    def _apply(self, previous: Stanzas) -> None:
        edits = list(changes(previous, self._applied))
        if not self._manager:
            self._send(edits)
            return
        own = [line for _, lines in edits for line in lines if line.removeprefix("no ").startswith("zebra ")]
        self._send([((), own)])
        self._manager()._send((context, [line for line in lines if line not in own]) for context, lines in edits)

    def _send(self, edits: Iterable[Edit]) -> None:
        refused = []
        with self._lock:
            self._exchange("configure terminal")
            for context, lines in edits:
                entered = 0
                for line in [*context, *lines]:
                    status, output = self._insist(line)
                    if status:
                        refused.append(f"`{line}` ({output.strip()})")
                        if entered < len(context):
                            break
                    entered += entered < len(context)
                for _ in range(entered):
                    self._exchange("exit")
            self._exchange("end")
        if refused:
            raise EmulatorError(f"{self._name} refused {', '.join(refused)}")

    def _insist(self, command: str) -> tuple[int, str]:
        """mgmtd keeps its datastore locked while it briefs a daemon that has just started."""
        deadline = time.monotonic() + REPLY_DEADLINE
        while (reply := self._exchange(command))[0] and "could not lock" in reply[1] and time.monotonic() < deadline:
            time.sleep(POLL)
        return reply

    def _exchange(self, command: str) -> tuple[int, str]:
        """A command ends in a NUL, and its reply in three NULs and a status byte."""
        if not (command.isascii() and command.isprintable()):
            raise EmulatorError(f"{command!r} is not one line of FRR config")
        assert self._vty
        reply = bytearray()
        try:
            self._vty.sendall(command.encode() + b"\0")
            while reply[-4:-1] != b"\0\0\0":
                if not (data := self._vty.recv(1 << 16)):
                    raise ConnectionResetError
                reply += data
        except TimeoutError:
            raise ConnectionAbortedError from None
        return reply[-1], reply[:-4].decode(errors="replace")

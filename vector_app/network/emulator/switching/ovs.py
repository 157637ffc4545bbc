"""One device's Open vSwitch daemons. Both speak JSON-RPC on a Unix socket."""

import json
import socket
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from vector_app.network.emulator import machine
from vector_app.network.emulator.errors import EmulatorError
from vector_app.network.emulator.sandbox import Namespace

PATIENCE = 30
DATABASE = "Open_vSwitch"
# With no cached flows, every frame meets the tables as they are now, and is counted at once.
SETTINGS = {"flow-limit": "0", "n-handler-threads": "1", "n-revalidator-threads": "1"}
# ovsdb-server insists on writing in /tmp, which the lab sees read-only.
OWN_TMP = ("unshare", "--mount", "sh", "-c", 'mount -t tmpfs -o size=1m tmpfs /tmp && exec "$@"', "sh")

Row = Mapping[str, Any]


@dataclass(frozen=True)
class Port:
    name: str
    interfaces: Sequence[Row]
    columns: Row = field(default_factory=dict)


@dataclass(frozen=True)
class Bridge:
    name: str
    ports: Sequence[Port]
    columns: Row = field(default_factory=dict)


class Rpc:
    def __init__(self, connection: socket.socket) -> None:
        connection.settimeout(PATIENCE)
        self._connection = connection

    def call(self, method: str, *parameters: object) -> Any:
        try:
            self._connection.sendall(json.dumps({"method": method, "params": parameters, "id": 0}).encode())
            reply = self._receive()
        except OSError as error:
            raise EmulatorError(f"Open vSwitch did not answer {method}: {error}") from error
        if reply.get("error"):
            raise EmulatorError(f"Open vSwitch refused {method}: {reply['error']}")
        return reply["result"]

    def _receive(self) -> Any:
        # Nothing marks the end of a message but that it parses.
        received = b""
        while chunk := self._connection.recv(1 << 16):
            received += chunk
            try:
                return json.loads(received)
            except json.JSONDecodeError:
                continue
        raise ConnectionError("it has stopped")

    def close(self) -> None:
        self._connection.close()


class OpenVswitch:
    def __init__(self, namespace: Namespace) -> None:
        machine.require("ovs-vswitchd")
        machine.require_tun()
        self._namespace, self._generation = namespace, 0
        self._folder = folder = f"/run/ovs/{namespace.name}"
        namespace.write({f"{folder}/system-id.conf": ""})
        namespace.run("ovsdb-tool", "create", f"{folder}/db")
        self._database = self._start("db.sock", "ovsdb-server", f"{folder}/db", f"--remote=punix:{folder}/db.sock")
        self._transact({"op": "insert", "table": DATABASE, "row": _encoded({"other_config": SETTINGS})})
        # Of what --enable-dummy adds, only `time/warp` is used.
        options = ("--disable-system", "--disable-system-route", "--enable-dummy")
        self._switch = self._start("ovs-vswitchd.ctl", "ovs-vswitchd", f"unix:{folder}/db.sock", *options)

    def _start(self, listens_on: str, program: str, *arguments: str) -> Rpc:
        folder = self._folder
        common = (f"--unixctl={folder}/{program}.ctl", "-voff")
        command = (*OWN_TMP, "env", f"OVS_RUNDIR={folder}", program, *arguments, *common)
        pid = self._namespace.spawn(*command, forwards=program == "ovs-vswitchd")
        return Rpc(self._namespace.connect(f"{folder}/{listens_on}", pid))

    def configure(self, bridges: Sequence[Bridge]) -> None:
        """Replace the whole database, and wait. The daemon goes by names, so it disturbs only what differs."""
        inserts: list[Row] = []

        def insert(table: str, row: Row) -> list[str]:
            inserts.append({"op": "insert", "table": table, "row": _encoded(row), "uuid-name": f"r{len(inserts)}"})
            return ["named-uuid", inserts[-1]["uuid-name"]]

        def insert_port(port: Port) -> list[str]:
            interfaces = [insert("Interface", row) for row in port.interfaces]
            return insert("Port", {"name": port.name, "interfaces": interfaces, **port.columns})

        def insert_bridge(bridge: Bridge) -> list[str]:
            ports = [insert_port(port) for port in bridge.ports]
            return insert("Bridge", {"name": bridge.name, "ports": ports, "datapath_type": "netdev", **bridge.columns})

        self._generation += 1
        root = _encoded({"bridges": [insert_bridge(bridge) for bridge in bridges], "next_cfg": self._generation})
        self._transact(*inserts, {"op": "update", "table": DATABASE, "where": [], "row": root})
        done = {"columns": ["cur_cfg"], "until": "==", "rows": [{"cur_cfg": self._generation}]}
        failed = {"op": "select", "table": "Interface", "where": [["error", "!=", ["set", []]]], "columns": ["error"]}
        _, errors = self._transact({"op": "wait", "table": DATABASE, "where": [], **done}, failed)
        if errors["rows"]:
            raise EmulatorError(f"Open vSwitch: {errors['rows'][0]['error']}")

    def _transact(self, *operations: Row) -> list[Row]:
        results: list[Row] = self._database.call("transact", DATABASE, *operations)
        if failures := [result for result in results if result and "error" in result]:
            raise EmulatorError(f"Open vSwitch refused its config: {failures[0]}")
        return results

    def program(self, bridge: str, flows: Sequence[str]) -> None:
        """Replace a bridge's flows in one step. That zeroes their counters, and drops those that it learned."""
        self._openflow("add-flows", bridge, "-", "--bundle", stdin="\n".join(["delete", *flows]))

    def add_meter(self, bridge: str, meter: int, per_second: int) -> None:
        band = f"type=drop,rate={per_second},burst_size={per_second}"
        self._openflow("add-meter", bridge, f"meter={meter},pktps,burst,band={band}")

    def _openflow(self, command: str, bridge: str, *arguments: str, stdin: str = "") -> None:
        target = f"unix:{self._folder}/{bridge}.mgmt"
        self._namespace.run("ovs-ofctl", "-O", "OpenFlow14", "--no-names", command, target, *arguments, stdin=stdin)

    def ask(self, command: str, *arguments: str) -> str:
        """What `ovs-appctl` would print."""
        return str(self._switch.call(command, *arguments))

    def version(self) -> str:
        return self.ask("version").partition("\n")[0].split()[-1]

    def skip_a_second(self) -> None:
        """Its spanning tree's timers cannot be set short, so its clock is put forward instead."""
        self.ask("time/warp", "1000")

    def close(self) -> None:
        self._database.close()
        self._switch.close()


def _encoded(row: Row) -> Row:
    def encode(value: object) -> object:
        if isinstance(value, dict):
            return ["map", [[key, str(each)] for key, each in value.items()]]
        return ["set", value] if isinstance(value, list) else value

    return {column: encode(value) for column, value in row.items()}

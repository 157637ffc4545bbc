"""The ring in Vector Labs. It runs in a new process, as munet does."""

import json
import os
import subprocess
import sys
import time
from ipaddress import IPv4Address

from benchmarks import ring_network as ring
from vector_app.network.emulator.network import Network
from vector_app.network.ios.live.traffic import LiveTraffic, Outcome
from vector_app.network.lab.topology import Topology


def start_ours(network_type: str) -> tuple[ring.Start, float]:
    """The start as timed from `Network(...)`, and its seconds from the start of Python."""
    launched = time.monotonic()
    command = [sys.executable, "-m", "benchmarks.ours", network_type]
    started, answered, megabytes = json.loads(subprocess.check_output(command, timeout=2 * ring.DEADLINE_SECONDS))
    return ring.Start(answered - started, megabytes), answered - launched


def _config(router: str, network_type: str) -> list[str]:
    lines = [f"hostname {router}", "interface Loopback0", f" ip address {ring.loopback(router)} 255.255.255.255"]
    for port in ring.ports(router):
        lines += [
            f"interface GigabitEthernet0/{port.number}",
            f" ip address {port.address} 255.255.255.252",
            f" ip ospf network {network_type}",
            " no shutdown",
        ]
    return [*lines, "router ospf 1", f" router-id {ring.loopback(router)}", " network 10.0.0.0 0.255.255.255 area 0"]


def _run(network_type: str) -> tuple[float, float, float]:
    devices = [{"name": router, "kind": "router"} for router in ring.ROUTERS]
    links = [f"{router} Gi0/0 -- {ring.ports(router)[0].peer} Gi0/1" for router in ring.ROUTERS]
    topology = Topology.model_validate({"devices": devices, "links": links})
    configs = {router: _config(router, network_type) for router in ring.ROUTERS}
    started = time.monotonic()
    with Network(topology, configs) as network:
        traffic = network.nodes[ring.SOURCE].live(LiveTraffic)
        while traffic.echo(IPv4Address(ring.TARGET), [64])[0].outcome is not Outcome.REPLY:
            if time.monotonic() - started > ring.DEADLINE_SECONDS:
                raise SystemExit("our ring never answered a ping")
            time.sleep(ring.POLL_SECONDS)
        return started, time.monotonic(), ring.megabytes_a_router([os.getpid(), *network.pids()])


if __name__ == "__main__":
    print(json.dumps(_run(sys.argv[1])))

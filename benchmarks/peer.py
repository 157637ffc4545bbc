"""The ring in munet, which is GPL and is only ever run as a separate program."""

import os
import select
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import click
import yaml

from benchmarks import ring_network as ring
from benchmarks.processes import children, descendants

ATTEMPTS = 3

# Daemons read their config as they start, the quickest way there is: no vtysh and no watchfrr.
ROUTER = """\
echo 1 > /proc/sys/net/ipv4/ip_forward
ip address add {loopback}/32 dev lo
chown frr:frr /run/frr
{frr}/zebra -d -P 0 -f /dev/null
{frr}/ospfd -d -P 0 -f {config}
"""
PROBE = """\
until ping -n -c 1 -W {pause} {target} > /dev/null 2>&1; do sleep {pause}; done
echo > {signal}
"""
INTERFACE = """\
interface eth{number}
 ip ospf network {network_type}
 ip ospf dead-interval minimal hello-multiplier 10
 ip ospf retransmit-interval 1
"""
OSPF = """\
router ospf
 ospf router-id {loopback}
 timers throttle spf 0 10 100
 timers throttle lsa all 0
 timers lsa min-arrival 0
 network 10.0.0.0/8 area 0
"""


class NoAnswer(Exception):
    """munet's ring did not come up. The message is munet's log."""


def located(munet: str) -> str:
    if not (found := shutil.which(munet)):
        raise click.UsageError(f"{munet} was not found. Install munet in an environment of its own, and give --munet.")
    if os.geteuid():
        raise click.UsageError("munet needs root, so run this with sudo.")
    return str(Path(found).absolute())


munet_option = click.option(
    "--munet",
    default="munet",
    show_default=True,
    help="The munet program.",
    callback=lambda _context, _option, munet: located(munet),
)


def start_munet(munet: str, network_type: str = ring.NETWORK_TYPES[0]) -> ring.Start:
    """On a busy machine munet's set-up now and then fails. Such a start is reported, and not counted against it."""
    for _ in range(ATTEMPTS):
        try:
            return _start(munet, network_type)
        except NoAnswer as log:
            print(f"munet's ring never answered a ping:\n{log}", file=sys.stderr)
    raise SystemExit(f"munet failed {ATTEMPTS} times in a row")


def _start(munet: str, network_type: str) -> ring.Start:
    with tempfile.TemporaryDirectory(prefix="munet-") as name:
        folder = Path(name)
        folder.chmod(0o755)
        nodes = [_node(router, network_type, folder) for router in ring.ROUTERS]
        (folder / "munet.yaml").write_text(yaml.safe_dump({"version": 1, "topology": {"nodes": nodes}}))
        os.mkfifo(folder / "answered")
        # munet is the first process of a PID namespace, so its end is the end of all that it made.
        sealed = ["unshare", "--net", "--mount", "--pid", "--fork", "--mount-proc", "--kill-child"]
        command = [*sealed, munet, "--config", "munet.yaml", "--rundir", str(folder / "run"), "--no-cli"]
        with (folder / "answered").open("r+b", buffering=0) as answered, (folder / "log").open("w") as log:
            started = time.perf_counter()
            process = subprocess.Popen(
                command, cwd=folder, env=os.environ | {"TMPDIR": name}, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )
            try:
                if not select.select([answered], [], [], ring.DEADLINE_SECONDS)[0]:
                    raise NoAnswer((folder / "log").read_text())
                seconds = time.perf_counter() - started
                return ring.Start(seconds, ring.megabytes_a_router(descendants(process.pid)))
            finally:
                for first in children(process.pid):
                    os.kill(first, signal.SIGKILL)
                process.wait()


def _node(router: str, network_type: str, folder: Path) -> dict[str, Any]:
    config = folder / f"{router}.conf"
    interfaces = [INTERFACE.format(number=port.number, network_type=network_type) for port in ring.ports(router)]
    config.write_text("".join(interfaces) + OSPF.format(loopback=ring.loopback(router)))
    config.chmod(0o644)
    frr = os.environ.get("VECTOR_FRR_DIR", "/usr/lib/frr")
    script = ROUTER.format(loopback=ring.loopback(router), frr=frr, config=config)
    if router == ring.SOURCE:
        script += PROBE.format(target=ring.TARGET, pause=ring.POLL_SECONDS, signal=folder / "answered")
    return {
        "name": router,
        "volumes": ["/run/frr", "/var/tmp"],
        "cmd": script + "exec sleep infinity\n",
        "connections": [
            {"to": peer, "name": f"eth{number}", "remote-name": f"eth{1 - number}", "ip": f"{address}/30"}
            for number, address, peer in ring.ports(router)
        ],
    }

"""Fuzzes the readers of containerlab folders and zip archives: `python -m fuzz.containerlab -max_total_time=180`.

An input is a folder, written as one YAML mapping from each path to what the file holds, or else a zip archive.
"""

from pathlib import Path
from typing import Any

from fuzz.mutation import as_tree, as_yaml
from fuzz.readers import check_upload, own_labs, run
from vector_app.network.formats.exporting import Export
from vector_app.network.formats.exporting.containerlab import as_frr, as_iol

PEERING = Path(__file__).parents[1] / "tests/network/formats/importing/files/peering"
# What people's files have, and our exports do not.
LINES = """
int eth1.10
 ip add 10.0.0.1/24 label x
 ip ospf passive
 isis metric level-2 20
 vrrp 1 advertisement-interval 1000
interface eth1 vrf red
ip route 10.9.0.0/16 blackhole
ipv6 route ::/0 fe80::1 eth1
access-list LANS seq 5 permit 10.0.0.0/8
bgp as-path access-list OWN seq 5 permit ^$
router ospf
 network 10.0.0.0/24 area 0.0.0.1
 auto-cost reference-bandwidth 100000
router ospf6
 interface eth1 area 0.0.0.0
router rip
 network eth1
 timers basic 5 15 10
 redistribute kernel
 neighbor PEERS peer-group
 neighbor PEERS remote-as external
 neighbor 10.0.0.2 peer-group PEERS
 neighbor 10.0.0.2 filter-list OWN out
 match as-path OWN
vtysh -c 'conf t' -c 'router ospf' -c 'network 10.0.0.0/8 area 0'
sh -c 'GW=10.0.0.1; ip route replace default via $GW'
sysctl -w net.ipv4.ip_forward=1
ifconfig eth1 10.0.0.2 netmask 255.255.255.0
ip link set eth1 master br0
"""


def folder(files: dict[str, bytes]) -> dict[str, Any]:
    return {path: as_tree(content) if path.endswith(".yml") else content.decode() for path, content in files.items()}


def solved(export: Export) -> dict[str, Any]:
    return folder({path: export.content(path) for path in export.files if path.startswith("solved")})


def zipped(files: dict[str, Any]) -> bytes:
    return Export({path: each if isinstance(each, str) else as_yaml(each) for path, each in files.items()}).zipped(
        "lab"
    )


def check(source: bytes) -> None:
    files = as_tree(source)
    is_folder = isinstance(files, dict) and all(len(path) < 1000 for path in files)
    check_upload("lab.zip", zipped(files) if is_folder else source)


if __name__ == "__main__":
    labs = list(own_labs())
    paths = (path for path in PEERING.rglob("*") if path.is_file())
    peering = folder({str(path.relative_to(PEERING)): path.read_bytes() for path in paths})
    exports = [*map(as_frr, labs), *map(as_iol, labs[::7])]
    run(check, [*[peering] * 8, *[zipped(peering)] * 3, *map(solved, exports)], LINES)

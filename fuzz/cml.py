"""Fuzzes the reader of Cisco Modeling Labs files: `python -m fuzz.cml -max_total_time=180`."""

from functools import partial
from pathlib import Path
from typing import Any

from fuzz.mutation import as_tree
from fuzz.readers import check_upload, own_labs, run
from vector_app.network.formats.exporting.cml import as_cml
from vector_app.network.lab.lab import Lab

BRANCH = Path(__file__).parents[1] / "tests/network/formats/importing/files/branch.cml.yaml"
CLOUD_IMAGE = b"""
lab: {title: Cloud, notes: "<p>The <b>password</b> is `lab`</p>"}
annotations: [{text_content: Office LAN, x1: 10, y1: 10}]
nodes:
  - id: n0
    label: web
    node_definition: ubuntu
    x: 0
    y: 0
    interfaces: [{id: i0, label: ens2, slot: 0}]
    configuration:
      - name: user-data
        content: |
          #cloud-config
          write_files: [{path: /etc/netplan/50.yaml, content: "network: {ethernets: {ens2: {dhcp4: true}}}"}]
          runcmd: [[ip, link, set, ens2, up], python3 -m http.server 8080]
      - name: network-config
        content: |
          ethernets:
            ens2: {addresses: [10.0.0.2/24], gateway4: 10.0.0.1, routes: [{to: 10.1.0.0/16, via: 10.0.0.9}]}
  - {id: n1, label: out, node_definition: external_connector, x: 200, y: 0, interfaces: [{id: i0, label: port}]}
links: [{n1: n0, i1: i0, n2: n1, i2: i0, conditioning: {latency: 5}}]
"""
# What people's files have, and our exports do not.
LINES = """
version 15.9
vtp domain LAB
vtp mode client
interface FastEthernet0/1
interface range Gi0/0 - 3
 channel-group 1 mode desirable
 switchport trunk encapsulation isl
 standby 1 preempt delay minimum 5
 ospfv3 1 ipv6 area 0
ip route 0.0.0.0 0.0.0.0 10.0.0.1 track 1
router eigrp 1
 neighbor PEERS peer-group
 neighbor PEERS remote-as 65001
 neighbor 10.0.0.2 peer-group PEERS
 address-family ipv6
banner exec ^CC
enable password 7 0822455D0A16
username lab privilege 15 secret 5 $1$salt$hash
crypto key generate rsa
crypto pki certificate chain LAB
line vty 0 924
ifconfig eth0 10.0.0.2 netmask 255.255.255.0 up
ifconfig eth0 hw ether 02:00:00:00:00:01
route add -net 10.1.0.0 netmask 255.255.0.0 gw 10.0.0.1
iface eth0 inet static
address 10.0.0.2
netmask 255.255.255.0
"""


def solved(lab: Lab) -> Any:
    """Without its guide, which would draw most of the edits."""
    tree = as_tree(as_cml(lab).content("solved.cml.yaml"))
    del tree["lab"]["notes"]
    return tree


if __name__ == "__main__":
    written = [as_tree(source) for source in (BRANCH.read_bytes(), CLOUD_IMAGE)]
    run(partial(check_upload, "lab.cml.yaml"), [*written * 4, *map(solved, own_labs())], LINES)

import pytest

from tests.bench import composed
from vector_app.network.lab.file import parse_lab
from vector_app.network.topics import TOPICS

AWKWARD = r"""
title: 'Lab: "NAT" #2 é'
scenario: Cable Gi0/3 of NO. <script>alert(1)</script> ![x](http://127.0.0.1:9/x.png)
topology:
  devices:
    - {name: NO, kind: router}
    - {name: SW1, kind: switch}
    - {name: PC1, kind: host}
    - {name: HUB, kind: unmanaged-switch}
  links: [NO Gi0/0 -- SW1 Gi0/5, NO Gi0/1 -- PC1 eth0, NO Gi0/2 -- HUB Gi0/0, NO Gi0/3 -- SW1 Gi0/0]
configs:
  NO:
    - banner motd %
    - "  Keep out: {{ 7 * 7 }} #1"
    - "%"
    - interface Gi0/0
    - " description $(reboot) | to SW1 Gi0/5"
    - interface Gi0/1
    - " ip address 10.0.1.1 255.255.255.0"
    - interface Gi0/2
    - " shutdown"
    - interface Gi0/3
  PC1: ip addr add 10.0.1.2/24 dev eth0
tasks:
  - id: access
    title: Access ports
    goal: Put SW1 Gi0/2 to Gi0/5 in VLAN 7.
    steps:
      - {device: SW1, commands: [enable, conf t, interface range Gi0/2 - 5, switchport access vlan 7, end]}
    checks: [{type: ping, device: PC1, to: 10.0.1.1}]
"""


@pytest.fixture(scope="session")
def awkward():
    return parse_lab(AWKWARD)


@pytest.fixture(scope="session")
def topics():
    return {topic: composed(topic, seed=1) for topic in TOPICS}


@pytest.fixture
def unpack(tmp_path):
    def write(export):
        for name in export.files:
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(export.content(name))
        return tmp_path

    return write

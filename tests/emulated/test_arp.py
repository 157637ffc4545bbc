"""A router never takes the place of a host that is there."""

import pytest

from tests.bench import wired

LINKS = ["PC1 eth0 -- HUB1 Gi0/1", "PC2 eth0 -- HUB1 Gi0/2", "R1 Gi0/0 -- HUB1 Gi0/0", "R1 Gi0/1 -- R2 Gi0/0"]
R1 = """
interface g0/0
 {}
interface g0/1
 ip address 10.9.0.1 255.255.255.252
ip route 0.0.0.0 0.0.0.0 10.9.0.2
"""
R2 = """
interface g0/0
 ip address 10.9.0.2 255.255.255.252
interface lo0
 ip address 10.1.5.5 255.255.255.255
ip route 0.0.0.0 0.0.0.0 10.9.0.1
"""


@pytest.mark.parametrize(
    ("address", "stands_in"),
    [
        ("no ip address", False),
        ("ip address 10.7.0.1 255.255.255.0", False),
        ("ip address 10.1.0.1 255.255.255.0", True),
    ],
)
def test_proxy_arp_is_only_for_senders_on_the_routers_own_subnet(address, stands_in):
    hosts = {"PC1": "ip addr add 10.1.0.10/16 dev eth0", "PC2": "ip addr add 10.1.0.11/16 dev eth0"}
    with wired(*LINKS, R1=R1.format(address), R2=R2, **hosts) as bench:
        assert bench.pings("PC1", "10.1.0.11")
        assert bench.pings("PC1", "10.1.5.5") == stands_in
        router = bench.network.nodes["R1"].mac("GigabitEthernet0/0")
        assert (router in bench.run("PC1", "ip neigh")) == stands_in

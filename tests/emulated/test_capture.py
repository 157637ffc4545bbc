import io

import dpkt

from tests.bench import wired
from tests.server import wait_until
from vector_app.network.emulator.capture import Capture, Ending

SWITCH = """
    vlan 10
    interface Gi0/0
     switchport mode trunk
    interface Gi0/1
     switchport mode access
     switchport access vlan 10
"""
ROUTER = """
    interface Gi0/0
     shutdown
    interface Gi0/0.10
     encapsulation dot1Q 10
     ip address 10.0.10.1 255.255.255.0
"""


def echoes(capture):
    """The ICMP type and the VLAN of each ping and reply."""
    capture.stop()
    frames = (dpkt.ethernet.Ethernet(frame) for _, frame in dpkt.pcap.Reader(io.BytesIO(capture.pcap())))
    return [
        (frame.ip.icmp.type, [tag.id for tag in getattr(frame, "vlan_tags", [])])
        for frame in frames
        if isinstance(frame.data, dpkt.ip.IP) and isinstance(frame.ip.data, dpkt.icmp.ICMP)
    ]


def test_a_capture_keeps_vlan_tags_both_ways_outlasts_a_shut_port_and_ends_at_its_bounds(emulator, monkeypatch):
    links = "R1 Gi0/0 -- SW1 Gi0/0", "SW1 Gi0/1 -- PC1 eth0"
    with wired(*links, R1=ROUTER, SW1=SWITCH, PC1="ip addr add 10.0.10.2/24 dev eth0") as bench:
        trunk, access = bench.network.topology.links
        tagged, untagged = (Capture(bench.network, link, 60, 1000) for link in (trunk, access))
        few = Capture(bench.network, trunk, 60, 2)
        monkeypatch.setenv("VECTOR_MAX_CAPTURE_BYTES", "150")
        small = Capture(bench.network, trunk, 60, 1000)
        bench.configure("R1", "interface Gi0/0\nno shutdown")
        assert bench.pings("PC1", "10.0.10.1")

        assert echoes(tagged) == [(8, [10]), (0, [10])]
        assert echoes(untagged) == [(8, []), (0, [])]
        wait_until(lambda: few.ending and small.ending, "the bounded captures to end")
        assert (few.ending, len(few.frames)) == (Ending.PACKETS, 2)
        assert small.ending is Ending.BYTES
        assert 0 < small.size <= 150

import time
from ipaddress import IPv4Address

import pytest

from tests.bench import wired
from vector_app.network.emulator import machine
from vector_app.network.emulator.errors import Unavailable
from vector_app.network.ios.config.port_security import ErrorCause, ErrorRecovery
from vector_app.network.ios.live.interfaces import LiveInterfaces
from vector_app.network.ios.live.switching import LiveFrames, LiveSwitch, PortState, SecureStatus
from vector_app.network.ios.live.traffic import LiveTraffic
from vector_app.network.lab import ports

PAIR = {"PC1": "ip addr add 10.0.0.1/24 dev eth0", "PC2": "ip addr add 10.0.0.2/24 dev eth0"}
TWO_SWITCHES = ("PC1 eth0 -- SW1 Gi0/7", "PC2 eth0 -- SW2 Gi0/7", "SW1 Gi0/0 -- SW2 Gi0/0")
TWO_CABLES = (*TWO_SWITCHES, "SW1 Gi0/1 -- SW2 Gi0/1")
ONE_SWITCH = ("PC1 eth0 -- SW1 Gi0/1", "PC2 eth0 -- SW1 Gi0/2")
IN_VLAN_10 = "interface g0/7\nswitchport access vlan 10\n"
TRUNKS = "vlan 10,20\ninterface range g0/0 - 1\nswitchport mode trunk\n"
TWO_LANS = {
    "PC1": "ip addr add 10.0.10.10/24 dev eth0\nip route add default via 10.0.10.1",
    "PC2": "ip addr add 10.0.20.10/24 dev eth0\nip route add default via 10.0.20.1",
}
TWO_VLANS = "interface g0/1\nswitchport access vlan 10\ninterface g0/2\nswitchport access vlan 20\n"
SECURED = "interface g0/1\nswitchport mode access\nswitchport port-security\n"
INTRUDER = "02:00:00:00:00:99"


def live(bench, device, subject=LiveSwitch):
    assert bench.network.settle()
    return bench.network.nodes[device].live(subject)


def reaches(bench):
    return bench.pings("PC1", "10.0.0.2")


def blocked(bench, vlan):
    trees = {name: live(bench, name).trees()[vlan] for name in bench.network.nodes if name.startswith("SW")}
    return [
        f"{name} {ports.short(port.name)}"
        for name, tree in trees.items()
        for port in tree.ports
        if port.state is not PortState.FORWARDING
    ]


def flags(bench, device):
    [channel] = live(bench, device).channels()
    return "".join(channel.members.values())


def copies_of_a_broadcast(bench):
    """How many frames PC2 has had, once they stop coming, since PC1 sent one."""
    card = live(bench, "PC2", LiveInterfaces)
    first = last = card.states()["eth0"].received.packets
    live(bench, "PC1", LiveFrames).send_from()
    deadline = time.monotonic() + 2
    while time.monotonic() < deadline:
        time.sleep(0.1)
        before, last = last, card.states()["eth0"].received.packets
        if before == last != first:
            break
    return last - first


def test_a_switch_with_no_config_forwards_at_once_and_learns():
    with wired(*ONE_SWITCH, **PAIR) as bench:
        assert " 0% packet loss" in bench.console("PC1").send("ping -c 1 10.0.0.2").output
        table = live(bench, "SW1").mac_table()
        assert [(entry.vlan, entry.mac, entry.interface) for entry in table] == [
            (1, bench.network.nodes["PC1"].mac("eth0"), "GigabitEthernet0/1"),
            (1, bench.network.nodes["PC2"].mac("eth0"), "GigabitEthernet0/2"),
        ]
        bench.run("SW1", "clear mac address-table dynamic")
        assert live(bench, "SW1").mac_table() == []
        bench.configure("SW1", "interface g0/1\nshutdown\nno shutdown")
        bench.configure("SW1", "interface vlan 1\nip address 10.0.0.3 255.255.255.0\nno shutdown")
        assert " 0% packet loss" in bench.console("PC1").send("ping -c 1 10.0.0.3").output


def test_vlans_keep_hosts_apart_and_a_deleted_one_carries_nothing_even_after_a_reload():
    with wired(*ONE_SWITCH, **PAIR, SW1=TWO_VLANS) as bench:
        assert not reaches(bench)
        bench.configure("SW1", "interface g0/2\nswitchport access vlan 10")
        assert reaches(bench)
        bench.configure("SW1", "no vlan 10")
        assert not reaches(bench)
        bench.run("SW1", "write memory\nreload\n\n\nenable")
        assert not reaches(bench)
        bench.configure("SW1", "vlan 10")
        assert reaches(bench)


def test_a_trunk_forms_by_negotiation_and_carries_what_it_allows():
    with wired(*TWO_SWITCHES, **PAIR, SW1=IN_VLAN_10, SW2=IN_VLAN_10) as bench:
        for lines, carries in [
            ("switchport mode dynamic auto", False),
            ("switchport mode dynamic desirable", True),
            ("switchport mode trunk\nswitchport nonegotiate", False),
            ("no switchport nonegotiate", True),
            ("switchport trunk allowed vlan except 5-15", False),
            ("switchport trunk allowed vlan add 10", True),
        ]:
            bench.configure("SW1", f"interface g0/0\n{lines}")
            assert reaches(bench) == carries, lines
        assert live(bench, "SW2").switchports()["GigabitEthernet0/0"].trunking


def test_a_native_vlan_mismatch_leaks_one_vlan_into_another():
    first = f"{IN_VLAN_10}{TRUNKS}switchport trunk native vlan 10"
    with wired(*TWO_SWITCHES, **PAIR, SW1=first, SW2=f"{TRUNKS}interface g0/7\nswitchport access vlan 20") as bench:
        assert not reaches(bench)
        bench.configure("SW2", "interface g0/0\nswitchport trunk native vlan 20")
        assert reaches(bench)


def test_a_router_on_a_stick_routes_pings_and_tcp_between_tagged_and_native_vlans():
    router = """
        interface g0/0
        interface g0/0.10
        encapsulation dot1Q 10
        ip address 10.0.10.1 255.255.255.0
        interface g0/0.20
        encapsulation dot1Q 20 native
        ip address 10.0.20.1 255.255.255.0
        line vty 0 4
        password cisco
        login
        transport input telnet
    """
    switch = f"{TWO_VLANS}interface g0/0\nswitchport mode trunk\nswitchport trunk native vlan 20"
    with wired(*ONE_SWITCH, "R1 Gi0/0 -- SW1 Gi0/0", **TWO_LANS, R1=router, SW1=switch) as bench:
        assert " 0% packet loss" in bench.run("PC1", "ping -c 1 -s 1472 10.0.20.10")
        for host in TWO_LANS:
            live(bench, host, LiveTraffic).connect(IPv4Address("10.0.10.1"), 23).close()
        bench.configure("R1", "interface g0/0.10\nencapsulation dot1Q 11")
        assert not bench.pings("PC1", "10.0.20.10")
        bench.configure("R1", "no interface g0/0.10\ninterface g0/0\nshutdown\nno shutdown")
        bench.configure("R1", "interface g0/0.10\nencapsulation dot1Q 10\nip address 10.0.10.1 255.255.255.0")
        assert bench.pings("PC1", "10.0.20.10")


def test_svis_route_once_ip_routing_is_on_and_follow_their_ports():
    svis = "".join(f"interface vlan {vlan}\nip address 10.0.{vlan}.1 255.255.255.0\n" for vlan in (10, 20))
    with wired(*ONE_SWITCH, **TWO_LANS, SW1=TWO_VLANS + svis) as bench:
        assert bench.pings("PC1", "10.0.10.1")
        assert not bench.pings("PC1", "10.0.20.10")
        bench.configure("SW1", "ip routing")
        assert bench.pings("PC1", "10.0.20.10")
        bench.configure("SW1", "interface g0/2\nshutdown")
        assert not live(bench, "SW1", LiveInterfaces).states()["Vlan20"].is_up
        bench.configure("SW1", "no interface vlan 20\ninterface g0/2\nno shutdown\nno switchport")
        bench.configure("SW1", "interface g0/2\nip address 10.0.20.1 255.255.255.0")
        assert bench.pings("PC1", "10.0.20.10")


def test_an_svi_uses_its_default_gateway_and_runs_ospf_once_it_routes():
    router = "interface g0/0\nip address 10.0.0.1 255.255.255.0\ninterface lo0\nip address 1.1.1.1 255.255.255.255"
    with wired("R1 Gi0/0 -- SW1 Gi0/0", R1=router, SW1="interface vlan 1\nip address 10.0.0.2 255.255.255.0") as bench:
        assert "!" not in bench.run("SW1", "ping 1.1.1.1 repeat 1")
        bench.configure("SW1", "ip default-gateway 10.0.0.1")
        assert "!" in bench.run("SW1", "ping 1.1.1.1 repeat 1")
        bench.configure("SW1", "ip routing")
        assert "!" not in bench.run("SW1", "ping 1.1.1.1 repeat 1")
        for device in ("R1", "SW1"):
            bench.configure(device, "router ospf 1\nnetwork 0.0.0.0 255.255.255.255 area 0")
        assert "!" in bench.run("SW1", "ping 1.1.1.1 repeat 1")


def test_a_triangle_of_trunks_has_one_root_and_one_blocked_port_for_each_vlan():
    links = (*TWO_SWITCHES, "SW1 Gi0/1 -- SW3 Gi0/0", "SW2 Gi0/1 -- SW3 Gi0/1")
    with wired(*links, **PAIR, SW1=TRUNKS + IN_VLAN_10, SW2=TRUNKS + IN_VLAN_10, SW3=TRUNKS) as bench:
        bench.configure("SW1", "spanning-tree vlan 10 root primary")
        bench.configure("SW2", "spanning-tree vlan 20 root primary")
        for vlan, root, port in [(10, "SW1", "SW3 Gi0/1"), (20, "SW2", "SW3 Gi0/0")]:
            assert [name for name in ("SW1", "SW2", "SW3") if live(bench, name).trees()[vlan].is_root] == [root]
            assert live(bench, "SW3").trees()[vlan].root.priority == 24576 + vlan
            assert blocked(bench, vlan) == [port]
        assert copies_of_a_broadcast(bench) < 10
        assert reaches(bench)
        with bench.network.cut(bench.network.topology.links[2]):
            assert reaches(bench)
        assert reaches(bench)
        bench.configure("SW3", "interface g0/0\nspanning-tree vlan 10 cost 100")
        assert blocked(bench, 10) == ["SW3 Gi0/0"]
        assert live(bench, "SW3").trees()[10].root_cost == 8


def test_port_priority_and_the_guards_shape_the_tree():
    with wired(*TWO_CABLES, **PAIR) as bench:
        assert blocked(bench, 1) == ["SW2 Gi0/1"]
        bench.configure("SW1", "interface g0/1\nspanning-tree port-priority 64")
        assert blocked(bench, 1) == ["SW2 Gi0/0"]
        bench.configure("SW1", "interface range g0/0 - 1\nspanning-tree guard root")
        bench.configure("SW2", "spanning-tree vlan 1 priority 0")
        assert live(bench, "SW1").trees()[1].is_root
        assert not reaches(bench)
        bench.configure("SW2", "no spanning-tree vlan 1 priority")
        assert reaches(bench)
        bench.configure("SW2", "interface g0/1\nspanning-tree bpduguard enable")
        assert live(bench, "SW2").switchports()["GigabitEthernet0/1"].error is ErrorCause.BPDU_GUARD
        assert reaches(bench)


def test_a_channel_bundles_only_when_its_ends_agree_and_is_one_port_to_spanning_tree():
    passive = (
        f"{IN_VLAN_10}interface range g0/0 - 1\nchannel-group 1 mode passive\ninterface po1\nswitchport mode trunk"
    )
    with wired(*TWO_CABLES, **PAIR, SW1=passive, SW2=passive) as bench:
        assert (flags(bench, "SW2"), reaches(bench)) == ("ss", False)
        bench.configure("SW1", "interface range g0/0 - 1\nchannel-group 1 mode active")
        assert (flags(bench, "SW2"), reaches(bench)) == ("PP", True)
        tree = live(bench, "SW2").trees()[10]
        assert (tree.root_port, tree.root_cost, blocked(bench, 10)) == ("Port-channel1", 3, [])
        for link in bench.network.topology.links[2:]:
            with bench.network.cut(link):
                assert reaches(bench)
        bench.configure("SW1", "interface g0/1\nswitchport trunk native vlan 10")
        assert (flags(bench, "SW1"), reaches(bench)) == ("Ps", True)
        bench.configure(
            "SW1", "interface po1\nswitchport mode trunk\ninterface range g0/0 - 1\nchannel-group 1 mode on"
        )
        assert (flags(bench, "SW2"), reaches(bench)) == ("ss", False)
        bench.configure("SW2", "interface range g0/0 - 1\nchannel-group 1 mode on")
        assert (flags(bench, "SW2"), reaches(bench)) == ("PP", True)
        for number in (1, 2):
            bench.configure(f"SW{number}", f"interface po1\nno switchport\nip address 10.9.0.{number} 255.255.255.0")
        assert "!" in bench.run("SW1", "ping 10.9.0.2 repeat 1")


NO_TREE = "no spanning-tree vlan 1-4094"
LOOPS = {
    "no spanning tree": ((*TWO_CABLES, "SW1 Gi0/2 -- SW2 Gi0/2"), NO_TREE, NO_TREE),
    "a channel at one end": (TWO_CABLES, "interface range g0/0 - 1\nchannel-group 1 mode on", ""),
    "crossed native VLANs": (TWO_CABLES, f"{TRUNKS}interface g0/1\nswitchport trunk native vlan 10", TRUNKS),
    "a hub": ((*TWO_SWITCHES, "SW1 Gi0/1 -- HUB1 Gi0/0", "SW1 Gi0/2 -- HUB1 Gi0/1"), "", ""),
    "a hub and no tree": ((*TWO_SWITCHES, "SW1 Gi0/1 -- HUB1 Gi0/0", "SW1 Gi0/2 -- HUB1 Gi0/1"), NO_TREE, NO_TREE),
}


@pytest.mark.parametrize("loop", LOOPS)
def test_a_loop_is_held_to_a_trickle(loop):
    links, first, second = LOOPS[loop]
    with wired(*links, **PAIR, SW1=first, SW2=second) as bench:
        copies = copies_of_a_broadcast(bench)
        assert copies < 3000
        assert (copies > 100) == (first == NO_TREE)


def test_an_intruder_disables_a_sticky_port_until_it_is_bounced_or_recovers():
    with wired(*ONE_SWITCH, **PAIR, SW1=f"{SECURED}switchport port-security mac-address sticky") as bench:
        own = bench.network.nodes["PC1"].mac("eth0")

        def port():
            return live(bench, "SW1").secure_ports()["GigabitEthernet0/1"]

        assert reaches(bench)
        assert "mac-address sticky 5254.0000.0100" in bench.run("SW1", "show running-config")
        bench.run("PC1", f"ip link set eth0 address {INTRUDER}")
        assert not reaches(bench)
        assert (port().status, port().violations, port().last_source) == (SecureStatus.SHUTDOWN, 1, INTRUDER)
        bench.run("PC1", f"ip link set eth0 address {own}")
        assert not reaches(bench)
        bench.configure("SW1", "interface g0/1\nshutdown\nno shutdown")
        assert reaches(bench)
        bench.configure("SW1", "errdisable recovery cause psecure-violation")
        live(bench, "PC1", LiveFrames).send_from(INTRUDER)
        assert port().status is SecureStatus.SHUTDOWN
        bench.network.nodes["SW1"].running[ErrorRecovery].seconds = 0
        assert reaches(bench)


@pytest.mark.parametrize(("mode", "counted"), [("restrict", 2), ("protect", 0)])
def test_the_gentler_modes_drop_only_the_addresses_past_the_maximum(mode, counted):
    switch = f"{SECURED}switchport port-security maximum 2\nswitchport port-security violation {mode}"
    with wired(*ONE_SWITCH, **PAIR, SW1=switch) as bench:
        card = live(bench, "PC1", LiveFrames)
        for mac in (None, "02:00:00:00:00:01", INTRUDER, INTRUDER):
            card.send_from(mac)
        port = live(bench, "SW1").secure_ports()["GigabitEthernet0/1"]
        assert (port.status, len(port.addresses), port.violations) == (SecureStatus.UP, 2, counted)
        assert reaches(bench)
        bench.run("PC1", f"ip link set eth0 address {INTRUDER}")
        assert not reaches(bench)
        bench.run("SW1", "clear port-security dynamic")
        assert reaches(bench)


def test_a_machine_with_no_tun_device_is_told_the_cure(tmp_path):
    with pytest.raises(Unavailable, match=r"No such file.*chmod 666 /dev/net/tun"):
        machine.require_tun(tmp_path / "tun")


@pytest.mark.parametrize("gateway", ["R1", "SW1"])
def test_dhcp_vrrp_ipv6_nat_and_acls_work_on_subinterfaces_and_svis(gateway):
    def enter(vlan):
        return f"interface vlan {vlan}" if gateway == "SW1" else f"interface g0/0.{vlan}\nencapsulation dot1Q {vlan}"

    hosts = {"PC1": "ip addr add 2001:db8::10/64 dev eth0", "PC2": "ip addr add 10.0.20.10/24 dev eth0"}
    switch = f"{TWO_VLANS}ip routing\ninterface g0/0\nswitchport mode trunk"
    with wired(*ONE_SWITCH, "R1 Gi0/0 -- SW1 Gi0/0", **hosts, R1="interface g0/0", SW1=switch) as bench:
        services = f"""
            ip dhcp excluded-address 10.0.10.1 10.0.10.9
            ip dhcp pool LAN
            network 10.0.10.0 255.255.255.0
            default-router 10.0.10.1
            access-list 1 permit any
            {enter(10)}
            ip address 10.0.10.2 255.255.255.0
            ipv6 address 2001:db8::1/64
            vrrp 1 ip 10.0.10.1
            {enter(20)}
            ip address 10.0.20.1 255.255.255.0
        """
        if gateway == "R1":
            services += "ip nat outside\ninterface g0/0.10\nip nat inside\n"
            services += "ip nat inside source list 1 interface g0/0.20 overload"
        else:
            bench.run("PC2", "ip route add default via 10.0.20.1")
        bench.configure(gateway, services)
        bench.run("PC1", "dhclient eth0")
        assert bench.pings("PC1", "10.0.20.10")
        assert bench.pings("PC1", "2001:db8::1")
        bench.configure(gateway, f"access-list 2 deny any\n{enter(10)}\nip access-group 2 in")
        assert not bench.pings("PC1", "10.0.20.10")
        bench.configure(gateway, f"no {enter(10).splitlines()[0]}")
        bench.configure(gateway, services)
        assert bench.pings("PC1", "10.0.20.10")
        assert bench.pings("PC1", "2001:db8::1")

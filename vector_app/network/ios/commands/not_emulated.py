"""Valid IOS that the emulator does not run. Knowing it lets the console say so, instead of calling it a typo."""

from vector_app.network.ios.commands.ospf import ROUTER_OSPF
from vector_app.network.ios.console import Console
from vector_app.network.ios.errors import NotEmulated
from vector_app.network.ios.grammar import Support
from vector_app.network.ios.modes import CONFIG, INTERFACE, LINE, PRIVILEGED, USER, Mode


def not_emulated(feature: str, starts: dict[Mode, str]) -> None:
    """`starts` gives, for each mode, the patterns that the feature's commands begin with, separated by `|`."""

    def refuse(console: Console) -> None:
        raise NotEmulated(feature)

    for mode, start in starts.items():
        pattern = f"{'[no] ' if mode.configures else ''}{{{start}}} [<rest:line>]"
        mode.add(pattern, refuse, f"Not emulated: {feature}", Support.NOT_EMULATED)


not_emulated(
    "EIGRP. Use OSPF instead",
    {
        CONFIG: "{ipv6 router|router} eigrp",
        INTERFACE: "ip {hello-interval|hold-time|summary-address|bandwidth-percent} eigrp|ipv6 eigrp",
        USER: "show {ip|ipv6} eigrp",
    },
)
not_emulated("MPLS", {CONFIG: "mpls", INTERFACE: "mpls|xconnect", ROUTER_OSPF: "mpls", USER: "show mpls"})
not_emulated("VRFs", {CONFIG: "vrf|ip vrf|ip route vrf", INTERFACE: "vrf|ip vrf", USER: "show {vrf|ip vrf}"})
not_emulated(
    "QoS",
    {CONFIG: "class-map|policy-map|mls", INTERFACE: "service-policy|mls|auto qos", USER: "show {policy-map|class-map}"},
)
not_emulated(
    "IPsec and tunnels",
    {
        CONFIG: "crypto {isakmp|ikev2|ipsec|map}|interface Tunnel",
        INTERFACE: "crypto|tunnel",
        USER: "show crypto {isakmp|ikev2|ipsec|map|session}",
    },
)
not_emulated("SNMP", {CONFIG: "snmp-server", INTERFACE: "snmp", USER: "show snmp"})
not_emulated("NTP and setting the clock", {CONFIG: "ntp", USER: "show ntp", PRIVILEGED: "clock"})
not_emulated(
    "logging and debugging",
    {
        CONFIG: "logging {host|trap|source-interface}",
        USER: "show logging|terminal monitor",
        PRIVILEGED: "debug|undebug",
    },
)
not_emulated("AAA", {CONFIG: "aaa|radius|radius-server|tacacs|tacacs-server|dot1x", LINE: "login authentication"})
not_emulated("privilege levels between 1 and 15", {CONFIG: "privilege|enable {secret|password} level"})
not_emulated("IP SLA and object tracking", {CONFIG: "ip sla|track", USER: "show {track|ip sla}"})
not_emulated("multicast", {CONFIG: "ip {multicast-routing|pim}", INTERFACE: "ip {pim|igmp}", USER: "show ip mroute"})
not_emulated("serial links and PPP", {CONFIG: "interface Serial", INTERFACE: "ppp|clock rate|frame-relay"})
not_emulated("policy-based routing", {INTERFACE: "ip policy"})
not_emulated("NetFlow and SPAN", {CONFIG: "flow|monitor", INTERFACE: "ip flow"})
not_emulated("BFD", {INTERFACE: "bfd|ip ospf bfd", ROUTER_OSPF: "bfd"})
not_emulated("GLBP. Use HSRP or VRRP instead", {INTERFACE: "glbp", USER: "show glbp"})
not_emulated("firewalls", {CONFIG: "zone|zone-pair|ip inspect", INTERFACE: "zone-member|ip inspect"})
not_emulated("DNS", {CONFIG: "ip {dns|host}", USER: "show hosts"})
not_emulated("automation", {CONFIG: "event|restconf|netconf-yang|archive|kron|alias"})
not_emulated("changing the MTU", {INTERFACE: "mtu|ip mtu|ip ospf mtu-ignore"})
not_emulated("unnumbered interfaces", {INTERFACE: "ip unnumbered"})
not_emulated("non-broadcast OSPF", {INTERFACE: "ip ospf network {non-broadcast|point-to-multipoint}"})
not_emulated("OSPF throttling", {ROUTER_OSPF: "timers"})
not_emulated(
    "files, images and hardware",
    {
        CONFIG: "boot|config-register",
        USER: "show {flash:|inventory|processes|memory|license|controllers}",
        PRIVILEGED: "dir|delete|more|copy {tftp:|ftp:|flash:}|copy {running-config|startup-config} {tftp:|ftp:|flash:}",
    },
)
not_emulated("the setup dialog and messages between lines", {PRIVILEGED: "setup", USER: "send|systat"})
not_emulated(
    "switching",
    {
        CONFIG: "vlan|vtp|spanning-tree|cdp|lldp|ip default-gateway",
        INTERFACE: "switchport|spanning-tree|channel-group|encapsulation|cdp|lldp",
        USER: "show {vlan|spanning-tree|etherchannel|mac|cdp|lldp|port-security}",
    },
)
not_emulated(
    "access lists, NAT, DHCP, SSH and first-hop redundancy",
    {
        CONFIG: "access-list|ip {access-list|nat|dhcp|ssh}|crypto key",
        INTERFACE: "ip {access-group|nat|helper-address|address dhcp}|standby|vrrp",
        LINE: "access-class",
        USER: "ssh|show {access-lists|standby|vrrp|ip {access-lists|nat|dhcp|ssh}}",
    },
)
not_emulated(
    "IPv6, RIP, IS-IS, BGP, redistribution and OSPF's area options",
    {
        CONFIG: "ipv6|router {rip|isis|bgp}|route-map|ip prefix-list",
        INTERFACE: "ipv6|isis|ip router|ip ospf {authentication|authentication-key|message-digest-key}",
        ROUTER_OSPF: "area|redistribute",
        USER: "show {ipv6|isis|bgp|ip {bgp|rip}}",
    },
)

"""Valid IOS that the emulator does not run. Knowing it lets the console say so, instead of calling it a typo."""

from vector_app.network.ios.arguments import ARGUMENTS, Argument, matching
from vector_app.network.ios.console import Console
from vector_app.network.ios.errors import NotEmulated
from vector_app.network.ios.grammar import Support
from vector_app.network.ios.modes import CONFIG, INTERFACE, LINE, PRIVILEGED, USER, Mode

ARGUMENTS["serial"] = Argument("", "", matching(r"(?i)s(e|er|eri|eria|erial)?[0-9][0-9/.]*"))
ARGUMENTS["tunnel"] = Argument("", "", matching(r"(?i)tu(n|nn|nne|nnel)?[0-9]+"))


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
        INTERFACE: "ip {hello-interval|hold-time|summary-address|bandwidth-percent} eigrp|ipv6 eigrp"
        "|ip authentication {mode|key-chain} eigrp",
        USER: "show {ip|ipv6} eigrp",
    },
)
not_emulated("MPLS", {CONFIG: "mpls", INTERFACE: "mpls|xconnect", USER: "show mpls"})
not_emulated("VRFs", {CONFIG: "vrf|ip vrf|ip route vrf", INTERFACE: "vrf|ip vrf", USER: "show {vrf|ip vrf}"})
not_emulated(
    "QoS",
    {CONFIG: "class-map|policy-map|mls", INTERFACE: "service-policy|mls|auto qos", USER: "show {policy-map|class-map}"},
)
not_emulated(
    "IPsec and tunnels",
    {
        CONFIG: "crypto {isakmp|ikev2|ipsec|map}|interface {Tunnel|<name:tunnel>}",
        INTERFACE: "crypto|tunnel",
        USER: "show crypto {isakmp|ikev2|ipsec|map|session}",
    },
)
not_emulated("DTP's counters. Use show interfaces switchport", {USER: "show dtp"})
not_emulated("SNMP", {CONFIG: "snmp-server", INTERFACE: "snmp", USER: "show snmp"})
not_emulated("NTP and setting the clock", {CONFIG: "ntp", USER: "show ntp", PRIVILEGED: "clock"})
not_emulated(
    "logging and debugging",
    {
        CONFIG: "logging {host|trap|source-interface|facility|<address:ipv4>}",
        USER: "show logging|terminal monitor",
        PRIVILEGED: "debug|undebug",
    },
)
not_emulated(
    "AAA",
    {
        CONFIG: "aaa|radius|radius-server|tacacs|tacacs-server|dot1x",
        LINE: "login authentication|authorization|accounting",
    },
)
not_emulated("802.1X", {INTERFACE: "dot1x|authentication|mab"})
not_emulated("IP source guard and reverse path checks", {INTERFACE: "ip verify"})
not_emulated("privilege levels between 1 and 15", {CONFIG: "privilege|enable {secret|password} level"})
not_emulated(
    "IP SLA, and tracking anything but a line protocol",
    {
        CONFIG: "ip sla|track <number:1-1000> {ip|ipv6|list|stub-object|interface <name:interface> ip}",
        USER: "show ip sla",
    },
)
not_emulated(
    "multicast", {CONFIG: "ip {multicast-routing|pim|igmp}", INTERFACE: "ip {pim|igmp}", USER: "show ip mroute"}
)
not_emulated(
    "serial links and PPP", {CONFIG: "interface {Serial|<name:serial>}", INTERFACE: "ppp|clock rate|frame-relay"}
)
not_emulated(
    "this way of looking at the router", {USER: "show {users|sessions|line|history|tcp|ip {cef|traffic|route summary}}"}
)
not_emulated("clearing counters and routes", {PRIVILEGED: "clear {counters|line|ip route}"})
not_emulated("turning off proxy ARP or unreachables", {INTERFACE: "ip {proxy-arp|unreachables|directed-broadcast}"})
not_emulated("the don't-fragment bit", {USER: "ping <target:ip> [repeat <count:word>|size <bytes:word>]... df-bit"})
not_emulated(
    "permanent, tagged and tracked routes",
    {CONFIG: "ip route <prefix:ipv4> <mask:ipv4> <way:word>... {permanent|tag|track}"},
)
not_emulated("policy-based routing", {INTERFACE: "ip policy"})
not_emulated("NetFlow and SPAN", {CONFIG: "flow|monitor", INTERFACE: "ip flow"})
not_emulated("BFD", {INTERFACE: "bfd|ip ospf bfd"})
not_emulated("GLBP. Use HSRP or VRRP instead", {INTERFACE: "glbp", USER: "show glbp"})
not_emulated("firewalls", {CONFIG: "zone|zone-pair|ip inspect", INTERFACE: "zone-member|ip inspect"})
not_emulated("DNS", {CONFIG: "ip {dns|host}", USER: "show hosts"})
not_emulated("automation", {CONFIG: "event|restconf|netconf-yang|archive|kron|alias"})
not_emulated("changing the MTU", {INTERFACE: "mtu|ip mtu|ip ospf mtu-ignore"})
not_emulated("setting MAC addresses and ARP timers", {INTERFACE: "mac-address|arp timeout"})
not_emulated("unnumbered interfaces", {INTERFACE: "ip unnumbered"})
not_emulated(
    "files, images and hardware",
    {
        CONFIG: "boot|config-register|hw-module|switch <number:1-9> provision",
        USER: "show {flash:|inventory|processes|memory|license|controllers}",
        PRIVILEGED: "dir|delete|more|copy {tftp:|ftp:|flash:}|copy {running-config|startup-config} {tftp:|ftp:|flash:}",
    },
)
not_emulated("the setup dialog and messages between lines", {PRIVILEGED: "setup", USER: "send|systat"})

"""The kinds of line in an FRR config, and what each is in IOS."""

import re

PREFIX = r"(?P<prefix>\d+\.\d+\.\d+\.\d+/\d+)"

# FRR's defaults and bookkeeping, which need no line here.
SILENT = re.compile(
    r"[!#].*|frr .*|(no )?service integrated.*|line vty|ip forwarding|(no )?ipv6 forwarding|domainname.*"
    r"|conf\w*( t\w*)?|(do )?wr\w*( mem\w*)?|no bgp ebgp-requires-policy|(no )?ip(v6)? nht .*|exit-vrf|"
)
OWN_AFFAIRS = re.compile(r"(no )?(log|debug|password|enable password|service|agentx)( .*)?")
HEADING = re.compile(r"(interface|router|route-map|vrf|mpls ldp|bfd|key chain|segment-routing|pbr-map)( |$)")
GLOBAL = re.compile(r"hostname |ip(v6)? (route|prefix-list) |access-list |bgp (as-path|community-list) |mpls lsp ")
# vtysh takes any abbreviation. These are the ones that people type.
ABBREVIATED = {
    re.compile(r"^(\s*)int[erfac]*(?= )"): r"\1interface",
    re.compile(r"^(\s*ip(?:v6)?) add[res]*(?= )"): r"\1 address",
    re.compile(r"^(\s*)net[wor]+(?= )"): r"\1network",
    re.compile(r"^(\s*)nei[ghbo]*(?= )"): r"\1neighbor",
}

# For each kind of block, FRR's lines and what they become. A template has the pattern's groups, and for a prefix its
# {ip}, {net}, {mask} and {wildcard}. A line that starts with `^` goes into another block, named before the colon.
RULES = {
    "": [
        (rf"ip route {PREFIX} (?:blackhole|reject|[Nn]ull0)(.*)", "ip route {net} {mask} Null0{2}"),
        (rf"ip route {PREFIX} ([\d.]+) ([A-Z]\S+)(.*)", "ip route {net} {mask} {3} {2}{4}"),
        (rf"ip route {PREFIX} (.*)", "ip route {net} {mask} {2}"),
        (r"ipv6 route (\S+) (?:blackhole|reject)(.*)", "ipv6 route {1} Null0{2}"),
        (r"ipv6 route (\S+) (\S*:\S*) ([A-Z]\S+)(.*)", "ipv6 route {1} {3} {2}{4}"),
        (r"(ip prefix-list .*) any", "{1} 0.0.0.0/0 le 32"),
        (r"bgp as-path access-list (\S+)(?: seq \d+)? (.*)", "ip as-path access-list {1} {2}"),
        (r"bgp (community-list .*)", "ip {1}"),
        (rf"access-list (\S+)(?: seq \d+)? (\w+) {PREFIX}", "ip access-list standard {1}\n {2} {net} {wildcard}"),
        (r"access-list (\S+)(?: seq \d+)? (\w+) any", "ip access-list standard {1}\n {2} any"),
    ],
    "interface": [
        (rf"ip address {PREFIX}(?: label \S+)?", "ip address {ip} {mask}"),
        (r"ip ospf(?: \d+)? area (\S+)", "ip ospf 1 area {1}"),
        (r"ip ospf passive", "^router ospf 1: passive-interface {port}"),
        (r"ipv6 ospf6 area (\S+)", "ipv6 ospf 1 area {1}"),
        (r"ipv6 ospf6 passive", "^ipv6 router ospf 1: passive-interface {port}"),
        (r"ipv6 ospf6 (.*)", "ipv6 ospf {1}"),
        (r"isis passive", "^{isis}: passive-interface {port}"),
        (r"isis (metric|priority) (level-[12]) (\d+)", "isis {1} {3} {2}"),
        (r"ip rip (send|receive) version 2", ""),
        (r"isis circuit-type level-2", "isis circuit-type level-2-only"),
        (r"ipv6 address (fe80:\S+)/\d+", "ipv6 address {1} link-local"),
        (r"(vrrp \d+) advertisement-interval (\d+)000", "{1} timers advertise {2}"),
        (r"(vrrp \d+) advertisement-interval (\d+)", "{1} timers advertise msec {2}"),
        (r"vrrp \d+( version \d)?|no ipv6 nd suppress-ra", ""),
    ],
    "ospf": [
        (r"ospf (router-id .*)", "{1}"),
        (rf"network {PREFIX} (area \S+)", "network {net} {wildcard} {2}"),
        (rf"(area \S+ range) {PREFIX}(.*)", "{1} {net} {mask}{3}"),
        # FRR takes a container's port for 10 Gb/s, and an Ethernet port here has 10 Mb/s.
        (r"(auto-cost reference-bandwidth \d+)\d{3}", "{1}"),
        (r"(auto-cost reference-bandwidth) \d+", "{1} 1"),
        (r"(redistribute .*)", "{1} subnets"),
    ],
    "ospf6": [
        (r"ospf6 (router-id .*)", "{1}"),
        (r"interface (\S+) area (\S+)", "^interface {1}: ipv6 ospf 1 area {2}"),
    ],
    "rip": [(r"allow-ecmp", "")],
    "isis": [
        (r"default-information originate ipv4 .*", "default-information originate"),
        (r"redistribute ipv4 (.*)", "redistribute {1}"),
    ],
    "bgp": [
        (rf"network {PREFIX}(.*)", "network {net} mask {mask}{2}"),
        (rf"aggregate-address {PREFIX}(.*)", "aggregate-address {net} {mask}{2}"),
        (r"bgp network import-check|maximum-paths ibgp 1", ""),
        (r"(neighbor \S+ next-hop-self) force", "{1}"),
    ],
}
# What FRR does unasked, and IOS does not.
DEFAULTS = {"rip": [" version 2", " no auto-summary"], "isis": [" metric-style wide"]}
NOT_EMULATED = {
    r"neighbor \S+ interface.*|neighbor (Ethernet|eth)\d.*": "unnumbered BGP",
    r"no bgp network import-check": "announcing a BGP network that has no route",
    r"(ip|ipv6) protocol .*": "filtering the routes that reach the kernel",
}

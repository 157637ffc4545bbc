# Networking subjects that no lab covers. Each is refused by its title, with the first of `nearest` that is supported.
# A `service` is not asked for when it is only traffic that an ACL filters.
eigrp: {title: EIGRP, nearest: [ospf], names: "e?igrp(v6| (for|on|over) ipv6)?|(ipv6|v6) eigrp|feasible successors?|k values?|dual algorithm"}
ripng: {title: RIPng, nearest: [ospfv3, rip, ospf], names: "rip ?ng|rip for ipv6"}
mpls: {title: MPLS, nearest: [ibgp, ospf], names: "mpls( l[23] ?vpns?| vpns?| te)?|l[23] ?vpns?|ldp|vpls|vpnv4|label switch\\w+|rsvp|pseudowires?"}
segment-routing: {title: segment routing, nearest: [isis, ospf], names: "segment routing|srv6"}
vrf: {title: VRFs, nearest: [vlan, static-routing], names: "vrfs?( lite)?"}
wireless:
  title: wireless
  nearest: [vlan, ipv4-addressing]
  names: |
    wireless|wi ?fi|wlans?|wlcs?|ssids?|access points?|aps|wpa[23]?|capwap|802\.11( \w{1,2})?|roaming|bluetooth|flexconnect
qos:
  title: QoS
  nearest: [acl-extended, ospf]
  names: |
    qos|quality of service|dscp|diffserv|cbwfq|llq|wred|(traffic )?(shaping|policing)|priority queu\w+|queu(e)?ing|(class|policy) maps?|rate limit\w*
    prioriti[sz]\w+ (\w+ )?(voice|voip|video|traffic)
vpn:
  title: VPNs
  nearest: [static-routing]
  names: "vpns?|wireguard|openvpn|anyconnect|l2tp|(encrypted|site to site) tunnels?"
ipsec: {title: IPsec, nearest: [static-routing], names: "ip ?sec( vpns?| tunnels?)?|ike(v[12])?|isakmp|crypto maps?"}
gre: {title: GRE tunnels, nearest: [static-routing], names: "m?gre( tunnel\\w*)?|tunnel interfaces?"}
dmvpn: {title: DMVPN, nearest: [ospf], names: "dmvpn|nhrp|flexvpn|getvpn"}
ipv6-transition: {title: IPv6 transition mechanisms, nearest: [ipv6-addressing, ipv4-addressing], names: "nat64|6 to4|6 in4|isatap|dns64"}
dhcpv6: {title: DHCPv6, nearest: [dhcp, ipv6-addressing, ipv4-addressing], names: "dhcp ?v6|prefix delegation"}
snmp: {title: SNMP, service: true, nearest: [device-basics], names: "snmp(v[123]c?)?|mibs?"}
ntp: {title: NTP, service: true, nearest: [device-basics], names: "ntp|network time( protocol)?|(time|clock) sync\\w*|sync\\w* (the |their )?clocks"}
syslog: {title: syslog, service: true, nearest: [device-basics], names: "syslog(?! (message|alert|entry)(?!s? (to|server)))|(logging|log) (server|host)|central\\w* logging"}
netflow: {title: NetFlow, nearest: [device-basics], names: "netflow|sflow|ipfix|telemetry"}
monitoring: {title: monitoring tools, nearest: [device-basics], names: "nagios|zabbix|prtg|solarwinds|grafana|librenms"}
capture: {title: packet capture, nearest: [ipv4-addressing], names: "e?rspan|span (ports?|sessions?)|port mirror\\w*", hints: "wireshark|tcpdump|packet captures?|pcaps?"}
ip-sla: {title: IP SLA, nearest: [floating-static], names: "ip sla"}
bfd: {title: BFD, nearest: [ospf], names: "bfd"}
pbr: {title: policy-based routing, nearest: [static-routing], names: "pbr|policy based routing"}
vxlan: {title: VXLAN, nearest: [vlan, ospf], names: "vxlans?|vteps?"}
evpn: {title: EVPN, nearest: [ibgp, ospf], names: "(bgp )?evpn"}
nexus: {title: Nexus and NX-OS, nearest: [etherchannel, ospf], names: "nexus|nx ?os|aci|fabricpath"}
multi-chassis: {title: switch stacks and multi-chassis links, nearest: [etherchannel, floating-static], names: "mlag|stackwise|vss|switch stack\\w*|virtual port channels?|vpc (peer|domain)"}
cloud:
  title: cloud networking
  nearest: [static-routing]
  names: "aws|azure|gcp|google cloud|transit gateway|vnets?|ec2|cloud (network\\w*|vpcs?)|kubernetes|k8s|openstack"
  hints: "cloud|docker|vpcs?"
sdn: {title: SD-WAN and SDN, nearest: [ospf], names: "sd ?wan|sdn|sd access|openflow|dna cent(er|re)|dnac|catalyst cent(er|re)|viptela|software defined|lisp"}
automation:
  title: network automation
  nearest: [device-basics]
  names: "ansible|terraform|netmiko|napalm|nornir|paramiko|netconf|restconf|yang|gnmi|pyats|playbooks?|network (automation|programmability)|rest apis?|eem"
  hints: "automation|automate|python ~ (routers?|switch\\w*|network\\w*|configs?)"
vendors:
  title: other vendors' devices
  nearest: [device-basics]
  names: "juniper|junos|arista|mikrotik|routeros|huawei|aruba|nokia|ubiquiti|unifi|vyos|meraki|cumulus|procurve|ios xr|netgear|tp link"
firewalls:
  title: firewalls
  nearest: [acl-extended, passwords]
  names: "asav?|firepower|ftd|palo alto|pan os|forti(gate|net|os)|pfsense|opnsense|sonicwall|zone based( firewalls?)?|zbfw?|ngfw|(stateful|next gen\\w*) firewalls?|cbac|snort|suricata|intrusion (detection|prevention)"
  hints: "firewall\\w*|dmz"
aaa: {title: AAA servers, nearest: [passwords], names: "aaa|radius|tacacs|ise"}
dot1x: {title: 802.1X, nearest: [port-security, passwords], names: "802\\.1 x|dot1x|macsec"}
dhcp-snooping: {title: DHCP snooping, nearest: [port-security, dhcp, passwords], names: "dhcp snoop\\w*|(ip )?source guard|rogue dhcp( servers?)?"}
dai: {title: dynamic ARP inspection, nearest: [port-security, passwords], names: "dai|(dynamic )?arp inspection|arp (spoof|poison)\\w*"}
vtp: {title: VTP, nearest: [trunk, vlan, ipv4-addressing], names: "vtp(v[123])?|vlan trunking protocol"}
private-vlans: {title: private VLANs, nearest: [vlan, ipv4-addressing], names: "private vlans?|pvlans?"}
qinq: {title: Q-in-Q, nearest: [trunk, ipv4-addressing], names: "q ?in ?q"}
mst: {title: multiple spanning tree, nearest: [stp, floating-static], names: "mstp?|multiple spanning tree|802\\.1 s"}
pagp: {title: PAgP, nearest: [etherchannel, floating-static], names: "pagp"}
glbp: {title: GLBP, nearest: [fhrp, floating-static], names: "glbp"}
ppp: {title: PPP, nearest: [static-routing], names: "ppp(oe)?|chap|hdlc|multilink"}
frame-relay: {title: Frame Relay, nearest: [static-routing], names: "frame relay|dlcis?|isdn|x \\. 25"}
multicast: {title: multicast, nearest: [ospf], names: "multicast(?! (address|hello))|pim|igmp( snooping)?|rendezvous point|msdp"}
voice: {title: VoIP, nearest: [vlan, ipv4-addressing], names: "cucm|cme|call manager|dial peers?|sip trunks?", hints: "voip|sip|telephony|ip phones?"}
load-balancers: {title: load balancers, nearest: [fhrp, floating-static], names: "load balancers?|f5|haproxy|netscaler"}
servers:
  title: server administration
  nearest: [dhcp, ipv4-addressing]
  names: "active directory|windows server|bind9|dnssec|dns (zones?|records?)|group policy"
  hints: "dns servers?|dns(?! (lookups?|traffic|queries))|apache|nginx|(mail|email|proxy) servers?|iptables"
maintenance:
  title: IOS images and password recovery
  nearest: [device-basics]
  names: "password recovery|rommon|config\\w* register|(ios|firmware|image) upgrades?|upgrad\\w+ (the )?(ios|firmware)"
  hints: "tftp"
files:
  title: copying files by TFTP and SCP
  nearest: [device-basics]
  names: "(by|via|over|using|with) (tftp|scp)(?= (as|and|[,.;])|$)|(config\\w*|ios|image) backups?|copy (run|start)\\w* (config )?(tftp|scp|ftp)|back(ing)? ?up (the |their )?(running )?config\\w*(?! to (the )?(nvram|startup))"
attacks: {title: penetration testing, nearest: [passwords], names: "metasploit|kali|pen ?test\\w*|penetration test\\w*|ddos", hints: "nmap|hack\\w*"}
physical: {title: cabling and radio, nearest: [device-basics], hints: "crimp\\w*|fib(er|re) (optics?|splic\\w+)|poe|dwdm|5 g|lte|iot|fib(er|re) channel|iscsi"}

"""A router or a switch as an FRR container: its files, its commands, and what it cannot do."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Self

from vector_app.network.emulator.drivers.acl import filter_rules
from vector_app.network.emulator.drivers.dhcp import DNSMASQ, server_lines
from vector_app.network.emulator.drivers.fhrp import virtual_mac
from vector_app.network.emulator.drivers.nat import NatRules
from vector_app.network.emulator.names import TWIN, linux_name
from vector_app.network.formats.exporting.export import as_text
from vector_app.network.formats.exporting.frr_config import FrrConfig, vrid
from vector_app.network.formats.exporting.linux import link_commands, link_limits
from vector_app.network.formats.exporting.renaming import Renaming
from vector_app.network.formats.rendering import one_line
from vector_app.network.ios.config import discovery, kept, login, port_security, spanning_tree, ssh, system
from vector_app.network.ios.config.base import Config
from vector_app.network.ios.config.dhcp import is_client
from vector_app.network.ios.config.fhrp import Gateways, Tracks
from vector_app.network.ios.config.forwarding import routes_ipv4
from vector_app.network.ios.config.ipv6 import Ipv6
from vector_app.network.lab import ports
from vector_app.network.lab.topology import Topology

DAEMONS = ("bgpd", "ospfd", "ospf6d", "ripd", "isisd", "vrrpd")
NFTABLES, DNSMASQ_CONF = "/etc/lab.nft", "/etc/dnsmasq.conf"
LOST_SECTIONS = {
    "passwords and logins": (login.Encryption, login.Enable, login.PasswordPolicy, login.Users, login.Lines),
    "SSH": (ssh.Ssh,),
    "banners": (system.Banners,),
    "DNS settings": (system.Domain,),
    "CDP and LLDP": (discovery.Discovery,),
    "tracking": (Tracks,),
    "port security": (port_security.ErrorRecovery,),
    "lines that have no effect here either": (kept.Kept, kept.KeptBlocks),
}
LOST_SETTINGS = {
    "port security": port_security.PortSecurity,
    "spanning tree settings of ports": spanning_tree.SpanningTreePort,
    "CDP and LLDP": discovery.DiscoveryPort,
    "lines that have no effect here either": kept.KeptOnInterface,
}


class FrrNode:
    def __init__(self, name: str, topology: Topology, configs: Mapping[str, Config], renaming: Renaming) -> None:
        self._config, self._everyone = configs[name], configs.values()
        cabled = topology.peers(name)
        self._present = [
            port
            for port in self._config.in_order()
            if ports.parent(port.name) in cabled or not ports.is_physical(ports.parent(port.name))
        ]
        self._names = {linux_name(port): renaming.port(name, port) for port in topology.ports(name)}
        self._frr = FrrConfig(self._config, self._present, lambda text: renaming.text(text, name))

    def _renamed(self, line: str) -> str:
        """The emulator's drivers write its own names for ports."""
        return re.sub(r"\b[A-Z][a-z]\d+(?:-\d+)*\b", lambda found: self._names.get(found[0], found[0]), line)

    def files(self, also_for: Self) -> dict[str, str]:
        """By their paths in the container."""
        needed = self._frr.daemons | also_for._frr.daemons
        daemons = [f"{daemon}={'yes' if daemon in needed else 'no'}" for daemon in DAEMONS]
        return {
            "/etc/frr/daemons": as_text([*daemons, "vtysh_enable=yes"]),
            "/etc/frr/frr.conf": as_text(self._frr.lines(self._renamed)),
            "/etc/frr/vtysh.conf": "service integrated-vtysh-config\n",
            **self.tool_files,
        }

    @cached_property
    def tool_files(self) -> dict[str, str]:
        tables = {"filters": filter_rules(self._config), "translation": NatRules(self._config).ruleset()}
        rules = [f"table ip {name} {{\n{ruleset}\n}}" for name, ruleset in tables.items() if ruleset.blocks]
        dhcp = server_lines(self._config, self._everyone)
        files = {NFTABLES: rules, DNSMASQ_CONF: dhcp and [*(each for each in DNSMASQ if "log-" not in each), *dhcp]}
        return {path: self._renamed(as_text(lines)) for path, lines in files.items() if lines}

    def sysctls(self) -> dict[str, int]:
        return {
            "net.ipv4.ip_forward": int(routes_ipv4(self._config)),
            "net.ipv6.conf.all.disable_ipv6": 0,
            "net.ipv6.conf.all.forwarding": int(self._config[Ipv6].routing),
        }

    def commands(self) -> list[str]:
        commands = [*link_commands(self._config, self._present), *self._gateways()]
        aliases = NatRules(self._config).answered_for(lambda name: not self._config.interfaces[name].shutdown)
        commands += [f"ip route add local {address} dev lo" for address in sorted(aliases)]
        commands += [f"udhcpc -b -i {linux_name(port.name)}" for port in self._present if is_client(port)]
        commands += [f"nft -f {NFTABLES}"] * (NFTABLES in self.tool_files)
        commands += ["dnsmasq"] * (DNSMASQ_CONF in self.tool_files)
        return list(map(self._renamed, commands))

    def _gateways(self) -> Iterator[str]:
        """vrrpd needs a macvlan for each group."""
        for port in self._present:
            for group in (group for group in port[Gateways].in_order() if group.address_on(port)):
                parent = linux_name(port.name)
                name = f"{parent}{TWIN}{vrid(group)}"
                yield f"ip link add {name} link {parent} address {virtual_mac(vrid(group))} type macvlan mode bridge"
                yield "sysctl -w net.ipv4.conf.all.arp_ignore=1"
                yield f"ip addr add {group.address}/32 dev {name}"
                yield f"ip link set {name} up"

    def limits(self) -> Iterator[str]:
        config, blank = self._config, Config(self._config.kind, [])
        lost = [
            subject
            for subject, sections in LOST_SECTIONS.items()
            if any(list(config[each].lines(config)) != list(blank[each].lines(blank)) for each in sections)
        ]
        lost += [
            subject for subject, each in LOST_SETTINGS.items() if any(list(p[each].lines(p)) for p in self._present)
        ]
        lost += [
            f"{port.name}, which has no cable"
            for port in config.in_order()
            if port.address and port not in self._present
        ]
        if lost:
            yield f"not expressed: {'; '.join(dict.fromkeys(lost))}"
        if self.tool_files:
            yield "access lists, NAT and DHCP are set in nftables and dnsmasq, not in vtysh"
        yield from map(one_line, [*link_limits(config, self._present), *self._frr.limits])

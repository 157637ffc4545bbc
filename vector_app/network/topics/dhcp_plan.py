"""Which subnets of a site get their addresses by DHCP, who the clients are, and what the pools are called."""

from dataclasses import dataclass, field, replace
from ipaddress import IPv4Address
from typing import Any

from vector_app.network.lab.checks.dhcp import Leased
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics.composer.elements import Box, Member, Role, Subnet
from vector_app.network.topics.composer.naming import unused, with_stated
from vector_app.network.topics.composer.site import Site
from vector_app.network.topics.composer.steps import under


@dataclass(frozen=True)
class Scope:
    """A subnet that the server has a pool for, and a client on it."""

    lan: Subnet
    client: Box
    interface: str
    name: str

    @property
    def last_reserved(self) -> IPv4Address:
        """The fixed addresses but those at the top and, where there is room, those up to the next round number."""
        network = self.lan.network
        offsets = (int(member.ip) - int(network[0]) for member in self.lan.members if not member.leased)
        top = network.num_addresses - max(network.num_addresses // 8, 2)
        highest = max((offset for offset in offsets if offset < top), default=1)
        rounded = highest // 10 * 10 + 10
        return network[rounded if 2 * rounded < network.num_addresses else highest]

    @property
    def above(self) -> list[IPv4Address]:
        """A virtual gateway, or an address that was set at the top of the subnet, is excluded by itself."""
        fixed = {self.lan.gateway, *(member.ip for member in self.lan.members if not member.leased)}
        return sorted(address for address in fixed if address > self.last_reserved)

    @property
    def exclusions(self) -> list[str]:
        ranges = (f"{self.lan.network[1]} {self.last_reserved}", *self.above)
        return [f"ip dhcp excluded-address {each}" for each in ranges]

    def in_pool(self, *lines: str) -> list[str]:
        return under(f"ip dhcp pool {self.name}", *lines)

    def leases(self, **terms: Any) -> Leased:
        return Leased(
            device=self.client.name,
            interface=self.interface,
            network=self.lan.network,
            above=self.last_reserved,
            **terms,
        )


@dataclass
class DhcpPlan:
    server: Box = field(init=False)
    local: list[Scope] = field(default_factory=list)
    remote: list[Scope] = field(default_factory=list)
    spare_router: Box | None = None
    """A router that is kept out of the routed network, to be a client."""
    branch: Scope | None = None


def new_lan(site: Site, router: Box) -> Subnet:
    """With a switch to spare, the LAN also gets a host with a fixed address, which the pool must avoid."""
    lan = site.subnet(Role.LAN, router)
    if len(site.of_kind(DeviceKind.SWITCH, DeviceKind.UNMANAGED_SWITCH)) < site.lineup.switches:
        lan.switches.append(site.add(DeviceKind.UNMANAGED_SWITCH))
        lan.join(site.add(DeviceKind.HOST))
    return lan


def leasing(site: Site, client: Member) -> Scope:
    client.leased, lan = True, client.subnet
    return Scope(lan, client.box, client.interface, lan.name or f"LAN{site.lans.index(lan) + 1}")


def with_client(site: Site, lan: Subnet) -> Scope:
    return leasing(site, lan.hosts[-1] if len(lan.hosts) > 1 else lan.join(site.add(DeviceKind.HOST)))


def name_pools(site: Site) -> None:
    """The stated names go to the pools in order, but that of a VLAN goes to that VLAN's pool."""
    plan, stated = site[DhcpPlan], site.options.dhcp_pool_names
    usual = [scope.name for scope in (*plan.local, *plan.remote, plan.branch) if scope]
    names = {old: new for old in usual for new in stated if old.lower() == new.lower()}
    rest = [old for old in usual if old not in names]
    names |= zip(rest, with_stated([new for new in stated if new not in names.values()], rest), strict=True)
    site.notes += unused("DHCP pool", stated, names.values())
    plan.local, plan.remote = (
        [replace(scope, name=names[scope.name]) for scope in scopes] for scopes in (plan.local, plan.remote)
    )
    plan.branch = plan.branch and replace(plan.branch, name=names[plan.branch.name])

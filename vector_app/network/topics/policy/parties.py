"""Finds on the network the ends that rules name."""

import re
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network

from vector_app.language.sentences import listed
from vector_app.network.blueprint.elements import Device, Interface, Purpose, Subnet
from vector_app.network.blueprint.network import Network, derived
from vector_app.network.blueprint.statements import Group
from vector_app.network.topics.composer.steps import DEFAULT
from vector_app.network.topics.policy.premises import is_outside, pcs, premises, routed_lans, servers
from vector_app.network.topics.policy.settings import ANY, INTERNET
from vector_app.network.topics.policy.wording import say

LANS, LAN, SERVER_JOB, PC_JOB = "lans", " lan", " server", " pc"
GROUPS = (Group.PCS, Group.HOSTS, Group.SERVERS, Group.ROUTERS, Group.SWITCHES, Group.DEVICES, Group.EDGE)
INSIDE = (Purpose.LAN, Purpose.LINK, Purpose.LOOPBACK)


@dataclass(frozen=True)
class Party:
    """One end of a rule, as addresses."""

    label: str
    blocks: tuple[IPv4Network, ...]
    is_outside: bool = False
    devices: tuple[Device, ...] = ()
    """The routers and switches whose own addresses these are."""

    def __str__(self) -> str:
        return self.label

    @property
    def is_any(self) -> bool:
        return self.blocks == (DEFAULT,) and not self.is_outside

    @property
    def is_internet(self) -> bool:
        return self.blocks == (DEFAULT,) and self.is_outside

    def has(self, address: IPv4Address, *, outside: bool) -> bool:
        if self.is_internet:
            return outside
        return any(address in block for block in self.blocks)

    def covers(self, other: "Party") -> bool:
        if self.is_internet:
            return other.is_outside
        if other.is_internet:
            return self.is_any
        return all(any(block.subnet_of(own) for own in self.blocks) for block in other.blocks)

    def overlaps(self, other: "Party") -> bool:
        if self.is_any or other.is_any:
            return True
        if self.is_internet or other.is_internet:
            return self.is_outside and other.is_outside
        return any(block.overlaps(own) for block in other.blocks for own in self.blocks)


def anyone() -> Party:
    return Party(say("anywhere"), (DEFAULT,))


def prefix_in(end: str) -> IPv4Network | None:
    try:
        return IPv4Network(end, strict=False)
    except ValueError:
        return None


def of_lans(lans: list[Subnet]) -> Party:
    labels = [say("lan", lan=lan, name=lan.name) for lan in lans]
    return Party(listed(labels), tuple(lan.network for lan in lans), all(map(_is_beyond, lans)))


def of_hosts(hosts: list[Interface]) -> Party:
    """A host that leases its address can be told only by its LAN."""
    labels = [say("host", host=host) for host in hosts]
    blocks = [host.subnet.network if host.is_leased else IPv4Network(host.ip) for host in hosts]
    return Party(listed(dict.fromkeys(labels)), tuple(dict.fromkeys(blocks)), all(map(is_outside, hosts)))


def of_devices(network: Network, devices: list[Device]) -> Party | None:
    addressed = [device for device in devices if network.interfaces(device)]
    blocks = tuple(IPv4Network(each.ip) for device in addressed for each in network.interfaces(device))
    if not blocks:
        return None
    own = tuple(device for device in addressed if device in network.managed)
    return Party(listed(addressed), blocks, is_outside=not own, devices=own)


def party(network: Network, end: str) -> Party | None:
    """None if the network has no such thing."""
    word = end.lower()
    if word == ANY:
        return anyone()
    if device := network.device(end):
        return of_hosts(network.interfaces(device)[:1]) if device.is_host else of_devices(network, [device])
    if word == INTERNET:
        return Party(say("internet"), (DEFAULT,), is_outside=True) if network.uplinks else None
    if prefix := prefix_in(end):
        return _of_prefix(network, prefix)
    if word == LANS:
        return of_lans(routed_lans(network)) if routed_lans(network) else None
    if word == Group.SERVERS and (lans := network.subnets_called(word)) and not servers(network):
        return of_lans(lans)
    if word in GROUPS:
        return _of_group(network, Group(word))
    if word.endswith((SERVER_JOB, PC_JOB)):
        host = host_for(network, word)
        return of_hosts([host]) if host else None
    name = end[: -len(LAN)] if word.endswith(LAN) else end
    lans = lans_called(network, name)
    if lans and name.lower() in _borrowed_names(network):
        return Party(say("lan", lan=lans[0], name=name), (lans[0].network,))
    return of_lans(lans) if lans else None


def _is_beyond(subnet: Subnet) -> bool:
    return subnet.purpose is Purpose.INTERNET


def _of_prefix(network: Network, prefix: IPv4Network) -> Party:
    if prefix == DEFAULT:
        return anyone()
    for subnet in network.subnets:
        if subnet.network == prefix and subnet.purpose is Purpose.LAN:
            return of_lans([subnet])
        for member in subnet.members:
            if prefix == IPv4Network(member.ip) and member.device in network.managed:
                return Party(say("host", host=member), (prefix,), devices=(member.device,))
            if prefix == IPv4Network(member.ip) and not member.is_leased:
                return of_hosts([member])
    is_inside = any(prefix.overlaps(subnet.network) for subnet in network.having(*INSIDE))
    label = prefix.network_address if prefix.num_addresses == 1 else prefix
    return Party(str(label), (prefix,), is_outside=bool(network.uplinks) and not is_inside)


def _of_group(network: Network, group: Group) -> Party | None:
    if group is Group.SERVERS:
        hosts = [host for host in servers(network) if host is not premises(network).monitor]
        server = host_for(network, SERVER_JOB)
        return of_hosts(hosts or [server]) if server else None
    if group in (Group.PCS, Group.HOSTS):
        lans = premises(network).user_lans
        return of_lans(lans) if lans else None
    return of_devices(network, [device for device in network.in_group(group) if device in network.managed])


def host_for(network: Network, job: str) -> Interface | None:
    """`web server` is a host whose name says so, or else the server. `admin pc` is likewise, or one of the staff's."""
    words = job.split()[:-1]
    hosts = [host for subnet in network.subnets for host in subnet.hosts]
    for host in hosts:
        if words and words[0][:4] in host.device.name.lower():
            return host
    here = premises(network)
    if job.endswith(SERVER_JOB):
        return here.server or next((host for host in hosts if is_outside(host)), None)
    lans = [*_lans_named(network, " ".join(words)), here.staff, here.guests]
    return next((pcs(lan)[0] for lan in lans if lan and lan.all_hosts), None)


def lans_called(network: Network, name: str) -> list[Subnet]:
    if found := _lans_named(network, name):
        return found
    lan = _borrowed_names(network).get(name.lower())
    return [lan] if lan else []


def is_bare_name(end: str) -> bool:
    """Such as Sales. Unless a device has it, it is a LAN's, where PC1 and SRV are devices."""
    return end.isalpha() and end.lower() not in (ANY, INTERNET, LANS, *GROUPS) and not end.upper().startswith("SRV")


def is_same_name(one: str, other: str) -> bool:
    """Guest and GUESTS are the same."""
    return one.lower().removesuffix("s") == other.lower().removesuffix("s")


def _lans_named(network: Network, name: str) -> list[Subnet]:
    if not name:
        return []
    if found := network.subnets_called(name) or [lan for lan in network.lans if is_same_name(lan.name, name)]:
        return found
    if is_same_name(name, "server") or name.lower().endswith(SERVER_JOB):
        server = host_for(network, f" {name.lower().removesuffix('s')}")
        return [server.subnet] if server else []
    # The guest network is the one that GUEST1 is on.
    hosts = [host for lan in network.lans for host in lan.all_hosts]
    return list(dict.fromkeys(host.subnet for host in hosts if is_named_after(host.device.name, name)))


def is_named_after(host: str, lan: str) -> bool:
    first = re.split(r"[-_\d]", host)[0]
    return is_same_name(first, lan) and first.lower() != "pc"


def ends_stated(network: Network) -> list[str]:
    ends = [end for each in network.stated("acl.rule") for end in (each.typed.source, each.typed.target) if end]
    return [*ends, *(each.typed for each in network.stated("nat.sources"))]


@derived
def _borrowed_names(network: Network) -> dict[str, Subnet]:
    """A LAN that only the policy names is one that was given no name, and that the policy does not mean otherwise."""
    wanted, taken = [], []
    for end in ends_stated(network):
        name = end.lower().removesuffix(LAN)
        found = _lans_named(network, name)
        device = network.device(end)
        taken += found if device is None or device.is_host else []
        if not found and (end.lower().endswith(LAN) or is_bare_name(end)) and not network.device(end):
            wanted.append(name)
    lans = [*premises(network).user_lans, *routed_lans(network)]
    stated = [each.typed for key in ("vlan.name", "subnet.name") for each in network.stated(key)]
    free = [lan for lan in dict.fromkeys(lans) if lan.name not in stated and lan not in taken]
    free.sort(key=lambda lan: bool(lan.name))
    by_stem = dict(zip(dict.fromkeys(name.removesuffix("s") for name in wanted), free, strict=False))
    return {name: by_stem[name.removesuffix("s")] for name in wanted if name.removesuffix("s") in by_stem}

"""A site's IPv6 addresses. Seed 0 gives the numbers that a textbook would, such as 2001:db8:acad:12::/64."""

from dataclasses import dataclass, field
from ipaddress import IPv6Address, IPv6Interface, IPv6Network
from itertools import chain

from vector_app.network.lab.spec import ImpossibleSpec, TopicId
from vector_app.network.topics.composer.elements import Box, Member, Role, Subnet
from vector_app.network.topics.composer.site import Site
from vector_app.network.topics.composer.topic import TOPICS

DOCUMENTATION = IPv6Network("2001:db8::/32")
TEXTBOOK_SITE = 0xACAD
USABLE = (IPv6Network("2000::/3"), IPv6Network("fc00::/7"))
PROVIDERS = (IPv6Network("2001:db8:feed::/48"), IPv6Network("2001:db8:face::/48"))
LOOPBACKS = 0xFF
FIRST_HOST = 10


def _read_as_hex(number: int) -> int:
    """So that R12's subnet is written `:12:`."""
    return int(str(number), 16)


def link_local(router: Box, site: Site) -> IPv6Address:
    return IPv6Address("fe80::") + _read_as_hex(site.managed.index(router) + 1)


@dataclass
class Ipv6Plan:
    block: IPv6Network = DOCUMENTATION
    networks: dict[Subnet, IPv6Network] = field(default_factory=dict)
    addresses: dict[Member, IPv6Interface] = field(default_factory=dict)

    def nth(self, number: int) -> IPv6Network:
        return IPv6Network((int(self.block.network_address) + (number << 64), 64))


def plan_for(site: Site) -> Ipv6Plan:
    """Made when first asked for, and again if subnets have been added since. Raises ImpossibleSpec."""
    plan = site[Ipv6Plan]
    if plan.networks.keys() != set(site.subnets):
        plan.block, plan.networks = _block(site), {}
        _number_inside(site, plan)
        _number_outside(site, plan)
        plan.addresses = {member: _address(site, plan, member) for each in site.subnets for member in each.members}
    return plan


def _refusal(key: str, **values: object) -> ImpossibleSpec:
    return ImpossibleSpec(TOPICS[TopicId.IPV6_ADDRESSING].phrase(key, **values))


def _block(site: Site) -> IPv6Network:
    asked = site.options.ipv6_block
    if asked and not any(map(asked.subnet_of, USABLE)):
        raise _refusal("unusable_block", block=asked)
    block = asked or DOCUMENTATION
    if block.prefixlen >= 48:
        return block
    variant = site.random("ipv6 site").randrange(min(1 << (48 - block.prefixlen), TEXTBOOK_SITE))
    number = variant if site.seed else 0 if asked else TEXTBOOK_SITE
    return IPv6Network((int(block.network_address) + (number << 80), 48))


def _guess(subnet: Subnet) -> int:
    numbers = sorted(member.box.number for member in subnet.routers)
    if subnet.role is Role.LINK:
        return _read_as_hex(10 * numbers[0] + numbers[-1])
    return _read_as_hex(subnet.vlan or next(iter(numbers), 1))


def _number_inside(site: Site, plan: Ipv6Plan) -> None:
    """Every LAN and link is a /64, and the loopbacks share one."""
    subnets, loopbacks = site.with_role(Role.LAN, Role.LINK), site.with_role(Role.LOOPBACK)
    needed, room = len(subnets) + bool(loopbacks), plan.block.num_addresses >> 64
    if needed > room:
        raise _refusal("block_too_small", block=plan.block, needed=needed, enough=64 - (needed - 1).bit_length())
    taken: set[int] = set()

    def take(guess: int) -> IPv6Network:
        number = next(each for each in chain([guess], range(1, room), [0]) if each < room and each not in taken)
        taken.add(number)
        return plan.nth(number)

    plan.networks |= {subnet: take(_guess(subnet)) for subnet in subnets}
    if loopbacks:
        start = take(LOOPBACKS).network_address
        plan.networks |= {each: IPv6Network(start + _read_as_hex(n)) for n, each in enumerate(loopbacks, start=1)}


def _number_outside(site: Site, plan: Ipv6Plan) -> None:
    provider = Ipv6Plan(next(block for block in PROVIDERS if not block.overlaps(plan.block)))
    plan.networks |= {each: provider.nth(n) for n, each in enumerate(site.with_role(Role.UPLINK), start=1)}
    for subnet in site.with_role(Role.INTERNET):
        network = provider.nth(0x100)
        # A host that plays the provider has the server's address as a second one, with no subnet behind it.
        plan.networks[subnet] = network if subnet.routers else IPv6Network(network[_read_as_hex(FIRST_HOST)])


def _address(site: Site, plan: Ipv6Plan, member: Member) -> IPv6Interface:
    subnet, network = member.subnet, plan.networks[member.subnet]
    if network.num_addresses == 1:
        number = 0
    elif subnet.role is Role.UPLINK:
        number = subnet.members.index(member) + 1
    elif member not in subnet.routers:
        number = FIRST_HOST + [other for other in subnet.members if other not in subnet.routers].index(member)
    elif subnet.role is Role.LINK:
        number = site.managed.index(member.box) + 1
    else:
        number = subnet.routers.index(member) + 1
    return IPv6Interface((network[_read_as_hex(number)], network.prefixlen))

"""Which subnets a learner is to work out, and what is demanded of each."""

import re
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Interface, IPv4Network

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.elements import Interface, Purpose, Subnet
from vector_app.network.blueprint.network import Network, derived
from vector_app.network.blueprint.statements import Statement
from vector_app.network.lab.checks.subnetting import PlannedAddress, address_at, usable_address
from vector_app.network.lab.choices import Choice
from vector_app.network.lab.spec import Kind
from vector_app.network.topics.ipv4_addressing.plan import can_be_up, is_typed_here

BLOCK_KEYS = {Purpose.LAN: "network.lan_block", Purpose.LINK: "network.link_block"}
LENGTH_KEYS = {Purpose.LAN: "network.lan_length", Purpose.LINK: "network.link_length"}
ADDRESS_KEYS = ("interface.address", "subnet.prefix", "subnet.gateway", "device.gateway", "network.subnets")
SIZE_KEYS = ("network.lan_sizes", "subnet.size")
SMALLEST_BLOCK = 24
_DOTTED = re.compile(r"[0-9]\.[0-9]")


@dataclass(frozen=True)
class Demand:
    """All that the text says of one subnet, and so all that is checked."""

    subnet: Subnet
    block: IPv4Network
    hosts: int | None
    """With none, the text gives the prefix length."""
    number: int | None
    """Which of the block's equal parts it must be, from 1."""
    places: dict[Interface, int]

    @property
    def places_in_words(self) -> list[tuple[Interface, str]]:
        return [(member, usable_address(place)) for member, place in self.places.items()]


def is_subnetting(blueprint: Blueprint) -> bool:
    """To say how many hosts a LAN must hold is to ask for it, unless the request says otherwise."""
    asked = blueprint.value("ipv4.subnetting")
    if asked is None:
        asked = any(map(blueprint.all, SIZE_KEYS))
    return bool(asked) and blueprint.lab.kind is Kind.BUILD


def open_subnets(network: Network) -> list[Subnet]:
    """Those that the request gave no address of. If it gave every LAN's, the links are not worth leaving open."""
    subnets = []
    for subnet in network.having(Purpose.LAN, Purpose.LINK, Purpose.LOOPBACK):
        is_whole = subnet.network == network.blueprint.value("network.block")
        is_cut = not is_whole and (subnet.purpose is not Purpose.LOOPBACK or _asked_block(network, subnet))
        if is_cut and all(map(_is_by_number, _statements_on(network, subnet))):
            subnets.append(subnet)
    return subnets if not network.lans or any(lan in subnets for lan in network.lans) else []


@derived
def demands(network: Network) -> dict[Subnet, Demand]:
    """None unless this lesson alone addresses every one of them."""
    subnets = open_subnets(network)
    for subnet in subnets:
        is_all_typed = all(is_typed_here(network, each) and can_be_up(network, each) for each in subnet.members)
        if subnet.has_virtual_gateway or not is_all_typed:
            return {}
    return {subnet: _demand(network, subnet, subnets) for subnet in subnets}


def is_planned(network: Network, interface: Interface) -> PlannedAddress:
    demand = demands(network)[interface.subnet]
    members = [_choice(member) for member in interface.subnet.members]
    check = PlannedAddress(
        device=interface.device.name,
        interface=interface.name,
        address=interface.address,
        block=demand.block,
        members=members,
        place=demand.places.get(interface),
    )
    if check.leader != check.choice:
        return check
    return check.model_copy(update={"hosts": demand.hosts, "among": _among(network, demand)})


def _choice(interface: Interface) -> Choice:
    return Choice(device=interface.device.name, interface=interface.name, address=interface.address)


def _statements_on(network: Network, subnet: Subnet) -> list[Statement]:
    """Those that name it, or an address in it."""
    found = []
    for statement in network.blueprint.stated:
        value = statement.typed.ip if isinstance(statement.typed, IPv4Interface) else statement.typed
        is_inside = isinstance(value, IPv4Address) and value in subnet.network
        if is_inside or (value == subnet.network and not statement.key.endswith("block")):
            found.append(statement)
    return found


def _is_by_number(statement: Statement) -> bool:
    """ "The second subnet" fixes a prefix, and still leaves it to be worked out."""
    return statement.key == "subnet.prefix" and bool(statement.quote) and not _DOTTED.search(statement.quote)


def _demand(network: Network, subnet: Subnet, subnets: list[Subnet]) -> Demand:
    block = _asked_block(network, subnet) or _block_around(subnet, subnets)
    number = None
    if _statements_on(network, subnet):
        number = (int(subnet.network[0]) - int(block[0])) // subnet.network.num_addresses + 1
    return Demand(subnet, block, _hosts(network, subnet), number, _places(network, subnet))


def _asked_block(network: Network, subnet: Subnet) -> IPv4Network | None:
    for key in (BLOCK_KEYS.get(subnet.purpose), "network.block"):
        for statement in [*network.blueprint.stated, *network.needs.implied]:
            if statement.key == key and subnet.network != statement.typed and subnet.network.subnet_of(statement.typed):
                return IPv4Network(statement.typed)
    return None


def _block_around(subnet: Subnet, subnets: list[Subnet]) -> IPv4Network:
    """The smallest that has room to spare for it and its like, which share its first octet."""
    alike = [each.network for each in subnets if each.network[0].packed[0] == subnet.network[0].packed[0]]
    block = subnet.network.supernet()
    while block.prefixlen > SMALLEST_BLOCK or not all(prefix.subnet_of(block) for prefix in alike):
        block = block.supernet()
    return block


def _hosts(network: Network, subnet: Subnet) -> int | None:
    """A number for which the subnet is the smallest that will do."""
    room = subnet.network.num_addresses - 2
    fitting = range(max(room // 2, len(subnet.members)), room + 1)
    if subnet.size in fitting:
        return subnet.size
    is_told = subnet.purpose in LENGTH_KEYS and network.blueprint.value(LENGTH_KEYS[subnet.purpose])
    if is_told or not fitting or subnet.size:
        return None
    if subnet.purpose is Purpose.LINK and len(subnet.members) in fitting:
        return len(subnet.members)
    return network.random(f"hosts behind {subnet.members[0]}").choice(fitting)


def _places(network: Network, subnet: Subnet) -> dict[Interface, int]:
    """The stated places, for those members that the solution has in them. Of two PCs, only one can be last."""
    places = {}
    for member in subnet.members:
        stated = network.stated("interface.host_number")
        if member.device.routes and member.ip == subnet.gateway:
            stated = [*stated, *network.stated("subnet.gateway_number")]
        for statement in stated:
            scope = statement.scope
            is_for_hosts = statement.key == "interface.host_number" and not (scope.device or scope.group)
            is_theirs = network.covers(scope, member) and (member.device.is_host or not is_for_hosts)
            if is_theirs and address_at(subnet.network, statement.typed) == member.address:
                places[member] = statement.typed
    return places


def _among(network: Network, demand: Demand) -> list[IPv4Network]:
    """Taken largest first, subnets of one size may still change places with each other."""
    own = demand.subnet.network
    if demand.number:
        return [own]
    if not network.blueprint.value("network.largest_first"):
        return []
    others = [each.subnet.network for each in demands(network).values() if each.block == demand.block]
    return [prefix for prefix in others if prefix.prefixlen == own.prefixlen]

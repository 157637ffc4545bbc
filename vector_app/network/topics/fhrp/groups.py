"""The two gateways of each LAN that has a virtual address: who forwards, and with what values."""

from dataclasses import dataclass

from vector_app.network.blueprint.elements import Interface, Subnet
from vector_app.network.blueprint.network import Network, derived
from vector_app.network.blueprint.statements import Conflict, Statement
from vector_app.network.ios.config.fhrp import DEFAULT_PRIORITY, DEFAULT_TIMERS, KEYWORDS
from vector_app.network.lab.checks.fhrp import Protocol, VirtualGateway
from vector_app.network.topics.fhrp.settings import FhrpSettings, GatewayProtocol, GatewayRole
from vector_app.network.topics.switching.hosts import are_switched_together
from vector_app.network.topics.switching.wording import say

LEAD = 10
"""How far the active gateway's priority is above the other's, unless both were stated."""
LAST_SHORT_GROUP = 255
HIGHEST_PRIORITY = {Protocol.HSRP: 255, Protocol.VRRP: 254}
USUAL_KEY = "Gateway1"


@dataclass(frozen=True, eq=False)
class Group:
    lan: Subnet
    protocol: Protocol
    number: int
    version: int | None
    """HSRP's, if the lesson says which."""
    active: Interface
    standby: Interface
    priorities: dict[Interface, int]
    preempts: dict[Interface, bool | None]
    """None where it does not matter."""
    timers: tuple[int, ...]
    authentication: str

    @property
    def members(self) -> tuple[Interface, Interface]:
        return self.active, self.standby

    @property
    def is_hsrp(self) -> bool:
        return self.protocol is Protocol.HSRP

    @property
    def keyword(self) -> str:
        return KEYWORDS[self.protocol]

    @property
    def start(self) -> str:
        return f"{self.keyword} {self.number}"

    @property
    def joining(self) -> list[str]:
        address = f"{self.start} ip {self.lan.gateway}"
        return ["standby version 2", address] if self.version == 2 else [address]

    @property
    def keeps_roles(self) -> bool:
        """Whether the preferred gateway takes its role back, so that it is known who forwards."""
        return bool(self.preempts[self.active])

    @property
    def timers_line(self) -> str:
        return f"{self.start} timers {'' if self.is_hsrp else 'advertise '}{' '.join(map(str, self.timers))}"

    def preempt_lines(self, wanted: bool | None) -> list[str]:
        """HSRP does not pre-empt by default, and VRRP does."""
        if wanted is None or wanted != self.is_hsrp:
            return []
        return [f"{self.start} preempt" if wanted else f"no {self.start} preempt"]

    def has(self, member: Interface, **terms: object) -> VirtualGateway:
        return VirtualGateway(device=member.device.name, protocol=self.protocol, address=self.lan.gateway, **terms)


def stated_for(network: Network, key: str, member: Interface) -> Statement | None:
    """The narrowest statement that names this gateway, alone or in a group."""
    named = [each for each in network.stated(key) if each.scope.device or each.scope.group]
    own = [each for each in named if network.covers(each.scope, member)]
    return max(reversed(own), key=lambda each: each.scope.rank, default=None)


@derived
def groups(network: Network) -> list[Group]:
    lans = [lan for lan in network.subnets if lan.has_virtual_gateway and len(lan.routers) > 1]
    if 4 not in network.versions:
        return []
    pairs = {}
    for lan in lans:
        alike = [each for each in lans if _devices(each) == _devices(lan)]
        pairs[lan] = _pair(network, lan, alike.index(lan))
    return [_group(network, lan, pairs) for lan in lans]


def _devices(lan: Subnet) -> set[str]:
    return {member.device.name for member in lan.routers}


def _pair(network: Network, lan: Subnet, index: int) -> tuple[Interface, Interface]:
    """By stated role, then by stated priority, then as the spanning tree's root was stated. Ties take turns."""

    def standing(member: Interface) -> tuple[int, int, int]:
        role, priority = stated_for(network, "fhrp.role", member), stated_for(network, "fhrp.priority", member)
        root = stated_for(network, "stp.role", member)
        weight = 0 if role is None else role.scope.rank * (1 if role.typed is GatewayRole.ACTIVE else -1)
        is_root = root is not None and root.value == "root"
        return weight, priority.typed if priority else DEFAULT_PRIORITY, root.scope.rank if root and is_root else 0

    named = {statement.scope.device for statement in network.blueprint.stated if statement.key.startswith("fhrp.")}
    members = sorted(lan.routers, key=lambda member: member.device.name not in named)[:2]
    first, second = sorted(members, key=lan.routers.index)
    if standing(first) != standing(second):
        return (first, second) if standing(first) > standing(second) else (second, first)
    shares = network.blueprint.value("fhrp.share_load") is not False
    return (second, first) if shares and index % 2 else (first, second)


def _group(network: Network, lan: Subnet, pairs: dict[Subnet, tuple[Interface, Interface]]) -> Group:
    active, standby = pairs[lan]
    if not are_switched_together(network, active, standby):
        reason = say("gateways_apart", vlan=lan.vlan, names=[active.device, standby.device])
        raise Conflict(reason, *network.stated("trunk.allowed"))
    stated = network.settings(FhrpSettings, lan)
    protocol = Protocol.VRRP if stated.protocol is GatewayProtocol.VRRP else Protocol.HSRP
    number = _number(network, lan, stated, protocol)
    version = stated.version or (2 if number > LAST_SHORT_GROUP else None)
    preempts = {member: network.settings(FhrpSettings, member).preempt for member in (active, standby)}
    if preempts[active] is None:
        preempts[active] = True
    key = stated.key or (USUAL_KEY if stated.md5 else "")
    return Group(
        lan=lan,
        protocol=protocol,
        number=number,
        version=version if protocol is Protocol.HSRP else None,
        active=active,
        standby=standby,
        priorities=_priorities(network, lan, pairs, HIGHEST_PRIORITY[protocol]),
        preempts=preempts,
        timers=_timers(network, stated, protocol),
        authentication=key and f"{'md5 key-string' if stated.md5 else 'text'} {key}",
    )


def _number(network: Network, lan: Subnet, stated: FhrpSettings, protocol: Protocol) -> int:
    is_short = protocol is Protocol.VRRP or stated.version == 1
    number = stated.group
    if number is None and lan.vlan and stated.group_is_vlan is not False:
        fits = lan.vlan <= LAST_SHORT_GROUP or stated.version == 2
        number = lan.vlan if fits or stated.group_is_vlan else None
    if number is None:
        return network.random("fhrp group").randrange(2, 50) if network.seed else 1
    if (is_short and number > LAST_SHORT_GROUP) or (protocol is Protocol.VRRP and not number):
        reasons = [each for name in ("version", "group", "group_is_vlan") for each in network.stated(f"fhrp.{name}")]
        raise Conflict(say("group_number", protocol=protocol, number=number), *reasons)
    return number


def _priorities(
    network: Network, lan: Subnet, pairs: dict[Subnet, tuple[Interface, Interface]], highest: int
) -> dict[Interface, int]:
    """A priority that names no gateway is the active one's."""
    active, standby = pairs[lan]
    general = [each for each in network.stated("fhrp.priority") if not (each.scope.device or each.scope.group)]
    general = sorted((each for each in general if network.covers(each.scope, lan)), key=lambda each: -each.scope.rank)
    high = stated_for(network, "fhrp.priority", active) or next(iter(general), None)
    low = stated_for(network, "fhrp.priority", standby)
    is_active_elsewhere = any(other.device == standby.device for other, _ in pairs.values())
    if low and not (low.scope.vlan or low.scope.lan) and is_active_elsewhere and low.typed > DEFAULT_PRIORITY:
        # "Each is active for its own VLAN, with priority 120" is not said of the other's VLAN.
        low = None if not high or low.typed >= high.typed else low
    if low and high and low.scope.group and low == high:
        low = None
    theirs = low.typed if low else DEFAULT_PRIORITY
    own = high.typed if high else min(max(theirs, DEFAULT_PRIORITY) + LEAD, highest)
    if not low and own <= theirs:
        theirs = max(own - LEAD, 1)
    if not theirs < own <= highest:
        reasons = [each for each in (stated_for(network, "fhrp.role", active), high, low) if each]
        key = "gateway_outranked" if own <= highest else "vrrp_owner"
        raise Conflict(say(key, name=active.device, lan=lan), *reasons)
    return {active: own, standby: theirs}


def _timers(network: Network, stated: FhrpSettings, protocol: Protocol) -> tuple[int, ...]:
    if protocol is Protocol.VRRP:
        return (stated.hello,) if stated.hello else ()
    if not (stated.hello or stated.hold):
        return ()
    usual_hello, usual_hold = DEFAULT_TIMERS[protocol]
    hello = stated.hello or max(min(usual_hello, (stated.hold or 0) // 3), 1)
    hold = stated.hold or (usual_hold if hello == usual_hello else min(3 * hello + 1, 255))
    if hold <= hello:
        raise Conflict(say("short_hold"), *network.stated("fhrp.hello"), *network.stated("fhrp.hold"))
    return hello, hold

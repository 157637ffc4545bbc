"""The links between a site's switches as spanning tree sees them: a lone cable, or a channel."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

from vector_app.network.blueprint.elements import DEFAULT_VLAN, Cable, Device, Port, Site, Uplink
from vector_app.network.blueprint.network import Network, derived
from vector_app.network.blueprint.statements import Conflict, Statement
from vector_app.network.topics.switching.request import is_excluded
from vector_app.network.topics.switching.wording import say

MOST_MEMBERS = 8


@dataclass(frozen=True)
class End:
    members: tuple[Port, ...]
    group: int | None = None

    def __str__(self) -> str:
        return str(self.port)

    @property
    def device(self) -> Device:
        return self.members[0].device

    @property
    def port(self) -> Port:
        """What the finished lab configures: its channel, if it has one."""
        return Port(self.device, f"Port-channel{self.group}") if self.group else self.members[0]


@dataclass(frozen=True)
class SwitchLink:
    site: Site
    near: End
    far: End
    vlan: int | None = None
    """Set if it is an access link, which carries that VLAN alone."""

    def __str__(self) -> str:
        return f"{self.near.device}-{self.far.device}"

    @property
    def ends(self) -> tuple[End, End]:
        return self.near, self.far

    @property
    def cables(self) -> list[Cable]:
        return [Cable(a, b) for a, b in zip(self.near.members, self.far.members, strict=True)]

    @property
    def devices(self) -> set[Device]:
        return {self.near.device, self.far.device}

    def other(self, end: End) -> End:
        return self.far if end == self.near else self.near


def statements_on(network: Network, key: str, end: End, vlan: int | None = None) -> list[Statement]:
    """What was stated for one end of a link, with the narrowest scope last."""
    things = (*end.members, end.port)
    found = [each for each in network.stated(key) if network.covers(each.scope, *things, vlan=vlan, item=end.group)]
    return sorted(found, key=lambda statement: statement.scope.rank)


def agreed_value(network: Network, key: str, *ends: End) -> Any:
    """The narrowest statement for any of the ends holds for them all. Among equals, the first end's does."""
    found = [statement for end in reversed(ends) for statement in statements_on(network, key, end)]
    return sorted(found, key=lambda statement: statement.scope.rank)[-1].typed if found else None


@derived
def switch_links(network: Network) -> list[SwitchLink]:
    links = [link for site in network.sites for uplink in site.uplinks for link in _links_of(network, site, uplink)]
    return _numbered(network, links)


def links_in(network: Network, site: Site) -> list[SwitchLink]:
    return [link for link in switch_links(network) if link.site is site]


def channels(network: Network) -> list[SwitchLink]:
    return [link for link in switch_links(network) if link.near.group]


def joined(start: Device, links: Iterable[SwitchLink]) -> set[Device]:
    """The switches that these links lead to."""
    reached, pairs = {start}, [link.devices for link in links]
    while True:
        more = {device for pair in pairs if pair & reached for device in pair} - reached
        if not more:
            return reached
        reached |= more


def is_on_loop(link: SwitchLink, links: Sequence[SwitchLink]) -> bool:
    return link.far.device in joined(link.near.device, (other for other in links if other != link))


def _links_of(network: Network, site: Site, uplink: Uplink) -> list[SwitchLink]:
    if "etherchannel" in network.needs.topics:
        bundles = _bundles(network, uplink)
    else:
        bundles = [[cable] for cable in uplink.cables]
    vlans: list[int | None] = [None] if site.vlans else [DEFAULT_VLAN]
    if is_excluded(network.blueprint, "trunk") and 0 < len(site.subnets) <= len(bundles):
        vlans = [subnet.vlan or DEFAULT_VLAN for subnet in site.subnets]
    links = []
    for index, cables in enumerate(bundles):
        near, far = End(tuple(cable.a for cable in cables)), End(tuple(cable.b for cable in cables))
        links.append(SwitchLink(site, near, far, vlans[index % len(vlans)]))
    return links


def _bundles(network: Network, uplink: Uplink) -> list[list[Cable]]:
    """One channel, unless its ports were stated to be in several, or it would be wider than was asked."""
    by_port = [each for each in network.stated("etherchannel.group") if each.scope.port]
    by_number: dict[int | None, list[Cable]] = {}
    for cable in uplink.cables:
        numbers = [each.typed for port in (cable.a, cable.b) for each in by_port if network.covers(each.scope, port)]
        by_number.setdefault(numbers[0] if numbers else None, []).append(cable)
    if all(len(cables) == 1 for number, cables in by_number.items() if number):
        by_number = {None: list(uplink.cables)}
    width = network.blueprint.value("etherchannel.links") or MOST_MEMBERS
    return [cables[start : start + width] for cables in by_number.values() for start in range(0, len(cables), width)]


def _numbered(network: Network, links: list[SwitchLink]) -> list[SwitchLink]:
    """Numbers that were stated for a link come first. The others go to the remaining channels in order."""
    statements = network.stated("etherchannel.group")
    numbers: dict[End, int] = {}
    wide = [link for link in links if len(link.near.members) > 1]

    def taken(*devices: Device) -> set[int]:
        return {number for end, number in numbers.items() if end.device in devices}

    for link in wide:
        for end in link.ends:
            own = [each for each in statements_on(network, "etherchannel.group", end) if each.scope.rank]
            placed = [each for each in own if each.scope.port or each.scope.peer]
            if placed and placed[-1].typed in taken(end.device):
                raise Conflict(say("channel_twice", device=end.device, number=placed[-1].typed), placed[-1])
            free = [each.typed for each in placed[-1:] or own if each.typed not in taken(end.device)]
            if free:
                numbers[end] = free[0]
    listed = [each.typed for each in statements if not each.scope.rank]
    for link in wide:
        open_ends = [end for end in link.ends if end not in numbers]
        busy = taken(*(end.device for end in open_ends))
        wanted = [numbers[end] for end in link.ends if end in numbers]
        wanted += [number for number in listed if number not in numbers.values()]
        free = [number for number in wanted if number not in busy]
        number = free[0] if free else next(number for number in count(1) if number not in busy)
        numbers.update(dict.fromkeys(open_ends, number))
    return [
        replace(
            link, near=End(link.near.members, numbers.get(link.near)), far=End(link.far.members, numbers.get(link.far))
        )
        for link in links
    ]

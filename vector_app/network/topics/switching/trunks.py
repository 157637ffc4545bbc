"""What each trunk port is to be, and so how far each VLAN reaches."""

from dataclasses import dataclass

from vector_app.network.blueprint.elements import DEFAULT_VLAN, Cable, Device, Port, Site
from vector_app.network.blueprint.network import Network, derived
from vector_app.network.blueprint.statements import Conflict
from vector_app.network.ios.config.vlans import ALL_VLANS
from vector_app.network.lab.checks.switching import Trunking
from vector_app.network.topics.switching.links import End, SwitchLink, agreed_value, joined, links_in, statements_on
from vector_app.network.topics.switching.request import is_handout
from vector_app.network.topics.switching.wording import say
from vector_app.network.topics.trunk.settings import TrunkMode


@dataclass(frozen=True)
class Trunk:
    """One switch's end of a trunk."""

    site: Site
    end: End
    far: End
    mode: TrunkMode
    native: int
    allowed: tuple[int, ...]
    """With none, it has no list."""
    nonegotiate: bool

    @property
    def is_stick(self) -> bool:
        return not self.far.device.is_switch

    def carries(self, vlan: int) -> bool:
        return not self.allowed or vlan in self.allowed

    @property
    def mode_line(self) -> str:
        return f"switchport mode {self.mode.keywords}"

    @property
    def check(self) -> Trunking:
        """All that it is in the finished lab."""
        return Trunking(
            device=self.end.device.name, interface=self.end.port.name, native=self.native, allowed=list(self.allowed)
        )


@derived
def trunks(network: Network) -> list[Trunk]:
    found = []
    for site in network.sites:
        between = [link for link in links_in(network, site) if link.vlan is None]
        for link in between:
            found += _both_ends(network, link)
        found += [_stick(network, site, cable, is_alone=not between) for cable in site.sticks]
    return found


def is_for_trunk_topic(network: Network, trunk: Trunk) -> bool:
    """A router's trunk is part of inter-VLAN routing, unless a lab on trunks has no other."""
    if not trunk.is_stick:
        return True
    return "trunk" in network.needs.topics and all(each.is_stick for each in trunks(network))


def links_carrying(network: Network, site: Site, vlan: int) -> list[SwitchLink]:
    closed = {trunk.end for trunk in trunks(network) if not trunk.carries(vlan)}
    return [link for link in links_in(network, site) if link.vlan in (None, vlan) and closed.isdisjoint(link.ends)]


def reach(network: Network, site: Site, vlan: int, switch: Device) -> set[Device]:
    """The switches that a frame of the VLAN gets to from this one."""
    return joined(switch, links_carrying(network, site, vlan))


def trunk_at(network: Network, port: Port) -> Trunk | None:
    return next((trunk for trunk in trunks(network) if port in (*trunk.end.members, trunk.end.port)), None)


def _both_ends(network: Network, link: SwitchLink) -> list[Trunk]:
    modes = _modes(network, link)
    is_static = set(modes) == {TrunkMode.TRUNK}
    found = []
    for end, mode in zip(link.ends, modes, strict=True):
        far = link.other(end)
        native = agreed_value(network, "trunk.native_vlan", end, far) or link.site.native
        allowed = _stated_list(network, end, far)
        if allowed is None:
            allowed = _usual_list(network, link.site, native)
        is_quiet = is_static and bool(agreed_value(network, "trunk.nonegotiate", end, far))
        found.append(Trunk(link.site, end, far, mode, native, allowed, is_quiet))
    if found[0].native != found[1].native:
        stated = [statements_on(network, "trunk.native_vlan", end)[-1] for end in link.ends]
        raise Conflict(say("native_mismatch", near=link.near, far=link.far), *stated)
    return found


def _modes(network: Network, link: SwitchLink) -> list[TrunkMode]:
    """Where one end negotiates and the other was left open, the other negotiates too."""
    stated = [statements_on(network, "trunk.mode", end)[-1:] for end in link.ends]
    near, far = (each[0].typed if each else None for each in stated)
    if near is far is TrunkMode.AUTO:
        if stated[0] != stated[1]:
            raise Conflict(say("both_auto", near=link.near, far=link.far), *stated[0], *stated[1])
        near = None
    answers: dict[TrunkMode | None, TrunkMode] = {
        TrunkMode.AUTO: TrunkMode.DESIRABLE,
        TrunkMode.DESIRABLE: TrunkMode.AUTO,
    }
    return [near or answers.get(far, TrunkMode.TRUNK), far or answers.get(near, TrunkMode.TRUNK)]


def _stick(network: Network, site: Site, cable: Cable, *, is_alone: bool) -> Trunk:
    """A list that was stated for trunks in general is not put on it if that would stop a VLAN that it routes."""
    end, far = End((cable.a,)), End((cable.b,))
    native = agreed_value(network, "trunk.native_vlan", end, far) or site.native
    routed = {each.subnet.vlan for each in network.interfaces(cable.b.device) if each.port == cable.b}
    allowed = _stated_list(network, end, far)
    stated = [each for side in (end, far) for each in statements_on(network, "trunk.allowed", side)]
    is_meant = is_alone or any(each.scope.port or each.scope.peer for each in stated)
    if allowed and not is_meant and not routed - {None} <= set(allowed):
        allowed = ()
    if allowed is None:
        allowed = _usual_list(network, site, native) if is_alone and "trunk" in network.needs.topics else ()
    is_quiet = bool(agreed_value(network, "trunk.nonegotiate", end, far))
    return Trunk(site, end, far, TrunkMode.TRUNK, native, allowed, is_quiet)


def _stated_list(network: Network, end: End, far: End) -> tuple[int, ...] | None:
    vlans = agreed_value(network, "trunk.allowed", end, far)
    if vlans:
        return () if set(vlans) == ALL_VLANS else tuple(sorted(set(vlans)))
    return () if agreed_value(network, "trunk.allow_all", end, far) else None


def _usual_list(network: Network, site: Site, native: int) -> tuple[int, ...]:
    blueprint = network.blueprint
    if is_handout(blueprint) and not blueprint.all("trunk.allow_all"):
        return ()
    vlans = {*site.vlans, *(subnet.vlan or DEFAULT_VLAN for subnet in site.subnets), *site.access.values()}
    if native != DEFAULT_VLAN:
        vlans.add(native)
    if any(statement.scope.vlan == DEFAULT_VLAN for statement in blueprint.stated):
        vlans.add(DEFAULT_VLAN)
    return tuple(sorted(vlans - {site.parking}))

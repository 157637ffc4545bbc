from collections.abc import Iterator

from vector_app.network.blueprint.elements import DEFAULT_VLAN, Port
from vector_app.network.blueprint.network import Network
from vector_app.network.ios.config.etherchannel import ChannelMode
from vector_app.network.lab.tasks import Step
from vector_app.network.topics.composer.steps import by_device, configure_interface, on_interface, run
from vector_app.network.topics.composer.topic import PossibleFault, Topic
from vector_app.network.topics.etherchannel.modes import Side, sides
from vector_app.network.topics.switching.lines import native_line
from vector_app.network.topics.switching.links import SwitchLink, channels
from vector_app.network.topics.switching.trunks import trunk_at

SUMMARY = "show etherchannel summary | begin Group"
Change = tuple[list[Step], list[Step], Port]
"""What plants a fault, what fixes it, and where it is."""


def _rejoin(side: Side, mode: ChannelMode) -> list[Step]:
    leaving = [(port.device, on_interface(port, "no channel-group")) for port in side.end.members]
    joining = [(port.device, on_interface(port, side.joining(mode))) for port in side.end.members]
    return by_device([*leaving, *joining])


def _on(port: Port, plant: list[str], fix: list[str]) -> Change:
    return [configure_interface(port, *plant)], [configure_interface(port, *fix)], port


def _member_changes(network: Network, near: Side, far: Side) -> dict[str, Change]:
    one, other = near.end.members[1], far.end.members[0]
    used = {end.group for link in channels(network) for end in link.ends}
    stray = next(number for number in range(1, len(used) + 2) if number not in used)
    changes = {
        "member-missing": _on(one, ["no channel-group"], [near.joining()]),
        "member-shut": _on(other, ["shutdown"], ["no shutdown"]),
        "wrong-channel-group": _on(
            one,
            ["no channel-group", f"channel-group {stray} mode {near.mode}"],
            ["no channel-group", near.joining(), "exit", f"no interface Port-channel{stray}"],
        ),
    }
    if trunk := trunk_at(network, one):
        wrong = next(vlan for vlan in (DEFAULT_VLAN, *trunk.site.vlans) if vlan != trunk.native)
        changes["member-settings-differ"] = _on(one, [native_line(wrong)], [native_line(trunk.native)])
    return changes


def channel_faults(topic: Topic, network: Network, link: SwitchLink) -> Iterator[PossibleFault]:
    near, far = sides(network, link)
    opposite = ChannelMode.ON if far.mode.is_lacp else ChannelMode.ACTIVE
    whole: dict[str, Change] = {
        "channel-mode-mismatch": (_rejoin(far, opposite), _rejoin(far, far.mode), far.end.members[0])
    }
    if near.mode.is_lacp:
        active = [side for side in (near, far) if side.mode is ChannelMode.ACTIVE]
        plant = [step for side in active for step in _rejoin(side, ChannelMode.PASSIVE)]
        fix = [step for side in active for step in _rejoin(side, side.mode)]
        whole["both-passive"] = (plant, fix, near.end.members[1])
    everything = [*link.near.members, *link.far.members, *link.ends]
    for kind, (plant, fix, port) in (whole | _member_changes(network, near, far)).items():
        is_local = kind in ("member-missing", "member-shut")
        yield topic.fault(
            kind,
            network,
            plant=plant,
            fix=fix,
            symptom=[near.check(), far.check()],
            verify=[run(port.device, SUMMARY)],
            touches=[f"channel {link.near}", *([port] if is_local else everything)],
            link=link,
            port=port,
            is_static=not near.mode.is_lacp,
        )

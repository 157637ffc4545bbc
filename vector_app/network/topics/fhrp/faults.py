from collections.abc import Iterator

from vector_app.network.blueprint.elements import Interface
from vector_app.network.blueprint.network import Network
from vector_app.network.ios.config.fhrp import DEFAULT_PRIORITY
from vector_app.network.lab.checks import Check
from vector_app.network.lab.tasks import Step
from vector_app.network.topics.composer.steps import configure_interface, run
from vector_app.network.topics.composer.topic import PossibleFault, Topic
from vector_app.network.topics.fhrp.failover import hand_over, survives, trackings
from vector_app.network.topics.fhrp.groups import LAST_SHORT_GROUP, LEAD, Group

Mistake = tuple[str, Interface, list[str], list[str], list[Check]]
"""Its kind, where it is, the lines that plant it and that fix it, and its symptom."""


def show(group: Group, member: Interface) -> Step:
    return run(member.device, f"show {group.keyword} brief")


def _other_number(group: Group) -> int:
    return group.number + (10 if group.number < 200 else -10)


def _low_priority(group: Group) -> int:
    return max(group.priorities[group.standby] - LEAD, 1)


def _standby_lines(network: Network, group: Group) -> list[str]:
    """All that the standby gateway has in its group."""
    lines, priority = [f"{group.start} ip {group.lan.gateway}"], group.priorities[group.standby]
    if priority != DEFAULT_PRIORITY:
        lines.append(f"{group.start} priority {priority}")
    if group.timers:
        lines.append(group.timers_line)
    if group.authentication:
        lines.append(f"{group.start} authentication {group.authentication}")
    tracked = [each for each in trackings(network) if each.group is group and each.is_asked]
    lines += [each.line for each in tracked if each.member is group.standby]
    is_tracked = any(each.member is group.active for each in tracked)
    preempts = group.preempts[group.standby]
    return [*lines, *group.preempt_lines(True if preempts is None and is_tracked else preempts)]


def _disagreements(network: Network, group: Group) -> Iterator[Mistake]:
    standby, start = group.standby, group.start
    together: list[Check] = [group.has(standby, partner=group.active.device.name)]
    own, other = _standby_lines(network, group), f"{group.keyword} {_other_number(group)}"
    moved = [line.replace(start, other, 1) for line in own]
    yield "group-mismatch", standby, [f"no {start}", *moved], [f"no {other}", *own], together
    key = f"{start} authentication {group.authentication}" if group.authentication else f"no {start} authentication"
    yield "gateway-key-mismatch", standby, [f"{start} authentication text spare-key"], [key], together
    if group.lan.free_address != group.lan.network.broadcast_address:
        stray = [f"{start} ip {group.lan.free_address}"]
        yield "wrong-virtual-address", standby, stray, own[:1], [*together, *survives(network, group)]
    if group.is_hsrp and group.number <= LAST_SHORT_GROUP:
        lines = ["standby version 2"], ["no standby version"]
        plant, fix = lines[::-1] if group.version == 2 else lines
        yield "hsrp-version-mismatch", standby, plant, fix, together


def _lost_elections(network: Network, group: Group) -> Iterator[Mistake]:
    active, start = group.active, group.start
    preferred: list[Check] = [group.has(active, partner=group.standby.device.name, preferred=True)]
    if group.keeps_roles:
        right = [f"{start} priority {group.priorities[active]}"]
        yield "wrong-priority", active, [f"{start} priority {_low_priority(group)}"], right, preferred
        yield "no-preempt", active, [f"no {start} preempt"], [f"{start} preempt"], preferred
    for each in trackings(network):
        if each.group is group and each.is_asked and each.hands_over:
            yield "no-tracking", active, [f"no {each.line}"], [each.line], hand_over(network, each)[:1]


def gateway_faults(topic: Topic, network: Network, group: Group) -> Iterator[PossibleFault]:
    for kind, member, plant, fix, symptom in (*_disagreements(network, group), *_lost_elections(network, group)):
        yield topic.fault(
            kind,
            network,
            plant=[configure_interface(member, *plant)],
            fix=[configure_interface(member, *fix)],
            symptom=symptom,
            verify=[show(group, member)],
            touches=[f"{member} gateway"],
            pair=group,
            other_group=_other_number(group),
            low=_low_priority(group),
            place=f"VLAN {group.lan.vlan}" if group.lan.vlan else group.lan,
        )

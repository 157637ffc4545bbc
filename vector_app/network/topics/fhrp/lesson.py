from collections.abc import Callable, Iterable, Iterator

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.elements import Interface
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.network import Network
from vector_app.network.ios.config.fhrp import DEFAULT_PRIORITY, DEFAULT_TIMERS
from vector_app.network.lab.checks import Check
from vector_app.network.lab.spec import ImpossibleSpec
from vector_app.network.lab.tasks import Step, Task
from vector_app.network.topics.composer.steps import by_device, configure_interface, on_interface, run
from vector_app.network.topics.composer.topic import Phase, PossibleFault, Topic
from vector_app.network.topics.fhrp.failover import Tracking, answers, hand_over, survives, trackings, witness
from vector_app.network.topics.fhrp.faults import gateway_faults, show
from vector_app.network.topics.fhrp.groups import Group, groups
from vector_app.network.topics.fhrp.needs import gateway_needs


def _typed(lines: Iterable[tuple[Interface, list[str]]]) -> list[Step]:
    return by_device((member.device, on_interface(member, *own)) for member, own in lines if own)


def _is_in_group(group: Group, member: Interface, **terms: object) -> Check:
    return group.has(member, group=group.number, version=group.version, **terms)


def _ranking(group: Group, member: Interface) -> list[str]:
    priority = group.priorities[member]
    lines = [] if priority == DEFAULT_PRIORITY else [f"{group.start} priority {priority}"]
    return [*lines, *group.preempt_lines(group.preempts[member])]


class Fhrp(Topic):
    id = "fhrp"
    order = Phase.ADDRESSING + 60

    def needs(self, blueprint: Blueprint) -> Needs:
        return gateway_needs(blueprint)

    def is_needed(self, network: Network) -> bool:
        return bool(groups(network))

    def tasks(self, network: Network) -> Iterator[Task]:
        shared = groups(network)
        if not shared:
            if network.needs.teaches == (self.id,):
                raise ImpossibleSpec(self.phrase("add_shared_lan", routers=network.routers[:2]))
            return
        first, host = shared[0], witness(network, shared[0])
        verify = [show(first, first.standby)]
        if host:
            verify += [run(host.device, f"ping -c 2 {first.lan.gateway}"), run(host.device, "ip neigh")]
        yield self.task(
            "group",
            network,
            steps=_typed((group.standby, group.joining) for group in shared),
            checks=[
                each for group in shared for each in (_is_in_group(group, group.standby), *answers(network, group))
            ],
            verify=verify,
            groups=shared,
            pair=first,
            host=host,
        )
        yield self.task(
            "partner",
            network,
            steps=_typed((group.active, group.joining) for group in shared),
            checks=[_is_in_group(group, group.active, partner=group.standby.device.name) for group in shared],
            verify=[show(first, first.active)],
            groups=shared,
            pair=first,
        )
        yield from self._agreed(network, "timers", _timers_of)
        yield from self._agreed(network, "authentication", _key_of)
        yield self._priority(network, shared)
        tracked = [each for each in trackings(network) if each.is_asked]
        if tracked and not self.is_lesson(network):
            yield self._tracking(network, tracked, [each.check for each in tracked])

    def _agreed(
        self, network: Network, key: str, setting_of: Callable[[Group], tuple[str, dict[str, object]] | None]
    ) -> Iterator[Task]:
        """A task for a setting that both gateways must have."""
        own = {group: setting for group in groups(network) if (setting := setting_of(group))}
        typed, checks = [], []
        for group, (line, terms) in own.items():
            for member, partner in (group.members, group.members[::-1]):
                typed.append((member, [line]))
                checks.append(group.has(member, partner=partner.device.name, **terms))
        if own:
            first = next(iter(own))
            verify = [run(first.active.device, f"show {first.keyword}")]
            yield self.task(key, network, steps=_typed(typed), checks=checks, verify=verify, groups=list(own))

    def _priority(self, network: Network, shared: list[Group]) -> Task:
        checks: list[Check] = []
        for group in shared:
            active, standby = group.members
            terms = {"priority": group.priorities[active], "preempt": group.preempts[active]}
            checks.append(group.has(active, partner=standby.device.name, preferred=group.keeps_roles, **terms))
            if _ranking(group, standby) or group.preempts[standby] is not None:
                priority = None if group.priorities[standby] == DEFAULT_PRIORITY else group.priorities[standby]
                checks.append(group.has(standby, priority=priority, preempt=group.preempts[standby]))
            checks += survives(network, group)
        first, is_watched = shared[0], bool(network.blueprint.value("fhrp.failover"))
        return self.task(
            "failover" if is_watched else "priority",
            network,
            steps=_typed((member, _ranking(group, member)) for group in shared for member in group.members),
            checks=checks,
            verify=self._watching(network, first) if is_watched else [show(first, first.active)],
            groups=shared,
            pair=first,
            host=witness(network, first),
            is_watched=is_watched,
        )

    def _watching(self, network: Network, group: Group) -> list[Step]:
        host = witness(network, group)
        return [
            show(group, group.active),
            configure_interface(group.active, "shutdown"),
            show(group, group.standby),
            run(host.device, f"ping -c 2 {group.lan.gateway}")
            if host
            else run(group.standby.device, f"show {group.keyword}"),
            configure_interface(group.active, "no shutdown"),
            show(group, group.active),
        ]

    def closing_tasks(self, network: Network) -> Iterator[Task]:
        """Replies find the other gateway only once the routing is done."""
        if tracked := trackings(network):
            checks = [check for each in tracked for check in (each.check, *hand_over(network, each))]
            yield self._tracking(network, tracked, checks)

    def _tracking(self, network: Network, tracked: list[Tracking], checks: list[Check]) -> Task:
        first = tracked[0].group
        return self.task(
            "tracking",
            network,
            steps=_tracking_steps(tracked),
            checks=checks,
            verify=[run(first.active.device, f"show {first.keyword} | include State|Priority|Track")],
            tracked=tracked,
            pair=first,
            hosts={each.group: witness(network, each.group) for each in tracked},
        )

    def faults(self, network: Network) -> Iterator[PossibleFault]:
        for group in groups(network):
            yield from gateway_faults(self, network, group)


def _timers_of(group: Group) -> tuple[str, dict[str, object]] | None:
    if group.timers in ((), DEFAULT_TIMERS[group.protocol]):
        return None
    return group.timers_line, {"timers": list(group.timers)}


def _key_of(group: Group) -> tuple[str, dict[str, object]] | None:
    if not group.authentication:
        return None
    return f"{group.start} authentication {group.authentication}", {"authentication": group.authentication}


def _tracking_steps(tracked: list[Tracking]) -> list[Step]:
    objects = dict.fromkeys((each.uplink, each.number) for each in tracked)
    typed = [(end.device, [f"track {number} interface {end.name} line-protocol"]) for end, number in objects]
    for each in tracked:
        group = each.group
        typed.append((each.member.device, on_interface(each.member, each.line)))
        if each.member is group.active and group.preempts[group.standby] is None and group.is_hsrp:
            typed.append((group.standby.device, on_interface(group.standby, *group.preempt_lines(True))))
    return by_device(typed)

"""What the two access list topics share: a policy as a task, and the ways in which its list can be wrong."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from typing import Any, ClassVar

from vector_app.network.lab.checks.traffic import Connect, Ping
from vector_app.network.lab.spec import ACL_NUMBERS, Feature, Spec, TopicId
from vector_app.network.lab.tasks import Step, Task
from vector_app.network.topics.composer.elements import Box, Member
from vector_app.network.topics.composer.naming import unused, with_stated
from vector_app.network.topics.composer.site import Site
from vector_app.network.topics.composer.steps import configure, run, under, wildcarded
from vector_app.network.topics.composer.topic import Needs, Topic, Trouble
from vector_app.network.topics.composer.wording import phrase
from vector_app.network.topics.passwords import VTY, secrets
from vector_app.network.topics.premises import ACL_TOPICS, SSH, TELNET, Premises, gateways, guests, pcs, staff

STEP = 10

Probe = Ping | Connect


@dataclass(frozen=True)
class Slip:
    """A wrong version of a list, and the probe that shows it."""

    kind: str
    entries: list[str]
    shown_by: Probe


@dataclass(frozen=True)
class Policy:
    key: str
    """Its words, under `tasks`."""
    name: str
    entries: list[str]
    places: list[tuple[Box, str]]
    """Each device, with the heading under which the list is applied."""
    direction: str
    stopped: list[Probe]
    allowed: list[Probe]
    slips: list[Slip] = field(default_factory=list)
    values: dict[str, Any] = field(default_factory=dict)
    leaks_if_turned: bool = False
    """Whether the list, applied in the other direction, would stop nothing."""

    @property
    def is_on_lines(self) -> bool:
        return self.places[0][1] == VTY

    def binding(self, direction: str = "") -> str:
        return f"{'access-class' if self.is_on_lines else 'ip access-group'} {self.name} {direction or self.direction}"

    def on_each(self, *before: str, there: Sequence[str] = ()) -> list[Step]:
        return [configure(box, *before, *(under(heading, *there) if there else [])) for box, heading in self.places]


def at(members: Sequence[Member]) -> list[tuple[Box, str]]:
    return [(member.box, f"interface {member.interface}") for member in members]


def ping(source: Member, target: Member, *, succeeds: bool = True) -> Ping:
    return Ping(device=source.device, to=target.device, succeeds=succeeds)


def connect(source: Member, target: Member, port: int, *, succeeds: bool = True) -> Connect:
    return Connect(device=source.device, to=target.device, port=port, succeeds=succeeds)


def is_whole_lab(site: Site) -> bool:
    """Beside other topics, a lesson keeps to the one policy that was asked for."""
    return {topic.id for topic in site.lineup.taught} <= ACL_TOPICS


class FilterTopic(Topic):
    kind: ClassVar[str]
    carries_traffic = False

    def needs(self, spec: Spec) -> Needs:
        return Needs(usual_routers=2 if set(spec.topics) <= ACL_TOPICS else 1, routing=True)

    def policies(self, site: Site) -> Iterator[Policy]:
        raise NotImplementedError

    def guards_lines(self, site: Site) -> bool:
        raise NotImplementedError

    def admitting(self, source: str, port: int) -> str:
        """The entry that lets a source log in."""
        raise NotImplementedError

    def name(self, site: Site, number: int, name: str, *, usually_numbered: bool = False) -> str:
        numbered = site.wants(Feature.NUMBERED_ACL) or site.refuses(Feature.NAMED_ACL)
        named = site.wants(Feature.NAMED_ACL) or site.refuses(Feature.NUMBERED_ACL)
        return str(number) if (usually_numbered if numbered == named else numbered) else name

    def _stated(self, site: Site) -> list[str]:
        return site.options.standard_acls if self.kind == "standard" else site.options.extended_acls

    def _is_in_range(self, label: str) -> bool:
        return not label.isdigit() or any(first <= int(label) <= last for first, last in ACL_NUMBERS[self.kind])

    def _lists(self, site: Site) -> list[Policy]:
        """The policies, under the names and numbers that were stated. One name cannot be both kinds of list."""
        policies, options = list(self.policies(site)), site.options
        taken = options.extended_acls if self.kind == "standard" else []
        stated = [label for label in self._stated(site) if self._is_in_range(label) and label not in taken]
        in_turn = sorted(policies, key=lambda policy: not (policy.is_on_lines and site.wants(Feature.VTY_ACL)))
        others = [label for label in (*options.standard_acls, *options.extended_acls) if not label.isdigit()]
        names = with_stated(stated, [policy.name for policy in in_turn], others)
        return [replace(policy, name=names[in_turn.index(policy)]) for policy in policies]

    def left_out(self, site: Site) -> Iterator[str]:
        if not (stated := self._stated(site)):
            return
        ranges = [f"{first} to {last}" for first, last in ACL_NUMBERS[self.kind]]
        for number in (label for label in stated if not self._is_in_range(label)):
            yield phrase("acl_number", number=number, kind=self.kind, ranges=ranges)
        usable = list(filter(self._is_in_range, stated))
        yield from unused(f"{self.kind} ACL", usable, [policy.name for policy in self._lists(site)])

    def arrange(self, site: Site) -> None:
        if self.guards_lines(site):
            site[Premises].admin_lan = staff(site)

    def setup(self, site: Site) -> Iterator[Step]:
        if self.guards_lines(site) and not site.has(TopicId.SSH, TopicId.PASSWORDS):
            yield configure(gateways(staff(site))[0].box, *under(VTY, f"password {secrets(site).vty}", "login"))

    def line_policy(self, site: Site, number: int) -> Policy:
        lan, outsider, port = staff(site), pcs(guests(site))[0], SSH if site.has(TopicId.SSH) else TELNET
        admin, door = pcs(lan)[0], gateways(lan)[0]
        doors = [door, *(member for member in gateways(guests(site)) if member.box is door.box)]
        entries = [self.admitting(wildcarded(lan.network) if admin.leased else f"host {admin.ip}", port)]
        admitted = Connect(device=admin.device, to=door.ip, port=port)
        refused = [Connect(device=outsider.device, to=each.ip, port=port, succeeds=False) for each in doors]
        return Policy(
            "vty",
            self.name(site, number, "ADMIN-ONLY"),
            entries,
            [(door.box, VTY)],
            "in",
            stopped=[*refused],
            allowed=[admitted, Ping(device=outsider.device, to=door.ip)],
            slips=[
                Slip("wrong-address", [self.admitting(f"host {door.ip}", port)], admitted),
                Slip("too-open", [self.admitting("any", port)], refused[0]),
            ],
            values={"admin": admin, "door": door, "outsider": outsider, "protocol": "SSH" if port == SSH else "Telnet"},
        )

    def tasks(self, site: Site) -> Iterator[Task]:
        for policy in self._lists(site):
            if policy.name.isdigit():
                listed = [f"access-list {policy.name} {entry}" for entry in policy.entries]
            else:
                listed = under(f"ip access-list {self.kind} {policy.name}", *policy.entries)
            yield self.task(
                policy.key,
                site,
                steps=policy.on_each(*listed, there=[policy.binding()]),
                checks=[*policy.stopped, *policy.allowed],
                verify=[
                    run(policy.places[0][0], "clear access-list counters"),
                    *(_trial(site, probes[0]) for probes in (policy.stopped, policy.allowed)),
                    _hit_counts(policy),
                ],
                policy=policy,
                rule=self.phrase(policy.key, **policy.values),
                called=self.phrase("numbered" if policy.name.isdigit() else "named", name=policy.name),
                **policy.values,
            )

    def troubles(self, site: Site) -> Iterator[Trouble]:
        """Every ticket tests the whole policy, so taking the list away is never a repair."""
        for policy in self._lists(site):
            right, turned = policy.binding(), policy.binding("out" if policy.direction == "in" else "in")
            for slip in policy.slips:
                plant = self._edit(policy, policy.entries, slip.entries)
                fix = self._edit(policy, slip.entries, policy.entries)
                yield self._trouble(slip.kind, site, policy, slip.shown_by, plant, fix)
            leak = policy.stopped[0]
            plant, fix = policy.on_each(there=[f"no {right}"]), policy.on_each(there=[right])
            yield self._trouble("not-applied", site, policy, leak, plant, fix)
            if policy.leaks_if_turned:
                plant, fix = (
                    policy.on_each(there=[f"no {old}", new]) for old, new in ((right, turned), (turned, right))
                )
                yield self._trouble("wrong-direction", site, policy, leak, plant, fix)

    def _edit(self, policy: Policy, old: list[str], new: list[str]) -> list[Step]:
        changes = [(STEP * n, *pair) for n, pair in enumerate(zip_longest(old, new), start=1) if pair[0] != pair[1]]
        lines = [f"no {number}" for number, was, _ in changes if was]
        lines += [f"{number} {entry}" for number, _, entry in changes if entry]
        return policy.on_each(*under(f"ip access-list {self.kind} {policy.name}", *lines))

    def _trouble(
        self, kind: str, site: Site, policy: Policy, probe: Probe, plant: list[Step], fix: list[Step]
    ) -> Trouble:
        return self.trouble(
            kind,
            site,
            plant=plant,
            fix=fix,
            symptom=[probe, *(other for other in (*policy.stopped, *policy.allowed) if other != probe)],
            verify=[_hit_counts(policy)],
            touches=[f"list {policy.name}"],
            policy=policy,
            box=policy.places[0][0],
            probe=probe,
            rule=self.phrase(policy.key, **policy.values),
        )


def _trial(site: Site, probe: Probe) -> Step:
    hosts = {host.device: host for subnet in site.subnets for host in pcs(subnet) if not host.leased}
    target = hosts[probe.to].ip if isinstance(probe.to, str) else probe.to
    command = f"nc -zv {target} {probe.port}" if isinstance(probe, Connect) else f"ping -c 2 {target}"
    return Step(device=probe.device, commands=[command])


def _hit_counts(policy: Policy) -> Step:
    return run(policy.places[0][0], f"show access-lists {policy.name}")

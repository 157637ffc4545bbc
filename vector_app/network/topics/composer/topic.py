"""What a topic is. See docs/adding-a-topic.md."""

import inspect
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar

from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.routing import RouteSource
from vector_app.network.lab.spec import Feature, Shape, Spec, TopicId
from vector_app.network.lab.tasks import Fault, Step, Task
from vector_app.network.topics.composer.elements import Box, Member, Role, Subnet
from vector_app.network.topics.composer.site import Site
from vector_app.network.topics.composer.wording import TopicWords, fill, phrase, read

TOPICS: dict[TopicId, "Topic"] = {}


class Phase(IntEnum):
    """The order in which a network is built, and a guide goes. A topic's order is one of these, or an offset."""

    BASICS = 100
    SWITCHING = 200
    ADDRESSING = 300
    INTERIOR_ROUTING = 400
    EXTERIOR_ROUTING = 500
    SERVICES = 600
    SECURITY = 700


@dataclass(frozen=True)
class Needs:
    routers: int = 1
    """The fewest inside routers that it can work with."""
    usual_routers: int = 1
    switches: int = 0
    """The fewest switches in the campus, which all the switching topics share."""
    usual_switches: int = 0
    own_switches: int = 0
    """Switches that it adds for itself alone."""
    shape: Shape | None = None
    """The shape that suits it, when none is asked for."""
    provider: bool = False
    routing: bool = False
    """Whether every LAN must reach every other. If no routing topic is asked for, one is preconfigured."""
    topics: tuple[TopicId, ...] = (TopicId.IPV4_ADDRESSING,)
    """Topics that are preconfigured unless they are asked for too."""
    teaches: tuple[TopicId, ...] = ()
    """Topics that are taught along with it, unless they are excluded or given, and then preconfigured."""


MANAGEMENT = {TopicId.DEVICE_BASICS, TopicId.PASSWORDS, TopicId.SSH}
"""Topics about a device itself, which suit a switch as well as a router."""


def any_device(spec: Spec) -> Needs:
    """A lab that is only about managing switches needs no router."""
    has_switches = bool(spec.constraints.switches or spec.options.switch_names)
    routers = int(not (has_switches and spec.named_topics <= MANAGEMENT))
    return Needs(routers=routers, usual_routers=routers)


@dataclass(frozen=True)
class Trouble:
    """A fault that a topic could plant, as the ticket that it would raise."""

    ticket: Task
    kind: str
    touches: frozenset[str]
    """What it changes. Faults that touch the same thing are not planted together."""


class Topic:
    id: ClassVar[TopicId]
    order: ClassVar[int]
    honours: ClassVar[tuple[str | Feature, ...]] = ()
    """The options and features that it acts on. One that no topic honours is listed in the assumptions."""
    carries_traffic: ClassVar[bool] = True
    """Whether later topics may fail to work until this one is configured."""

    def __init_subclass__(cls) -> None:
        if "id" in vars(cls):
            TOPICS[cls.id] = cls()

    @cached_property
    def words(self) -> TopicWords:
        return TopicWords.model_validate(read(Path(inspect.getfile(type(self))).with_suffix(".yaml")))

    @property
    def title(self) -> str:
        return self.words.title

    @property
    def fault_kinds(self) -> dict[str, list[str]]:
        return {kind: words.phrases for kind, words in self.words.faults.items()}

    def needs(self, spec: Spec) -> Needs:
        return Needs()

    # The passes, in order. Addresses exist from `setup` on.

    def connect(self, site: Site) -> None:
        """Join the routers in a way of its own. If no topic does, they are joined in the spec's shape."""

    def populate(self, site: Site) -> None:
        """Add switches, hosts and LANs of its own. Routers that still have no LAN may then get a plain one."""

    def arrange(self, site: Site) -> None:
        """Add links and loopbacks, and decide who plays which part. It adds no devices."""

    def setup(self, site: Site) -> Iterable[Step]:
        """What is configured at the start even when the topic is taught, such as the provider's side."""
        return ()

    def tasks(self, site: Site) -> Iterable[Task]:
        """The lesson. When the topic is not taught, the same steps make the starting configs."""
        return ()

    def closing_tasks(self, site: Site) -> Iterable[Task]:
        """Tasks that come after every other topic's."""
        return ()

    def troubles(self, site: Site) -> Iterable[Trouble]:
        """Every fault that could be planted in this site's working network."""
        return ()

    def left_out(self, site: Site) -> Iterable[str]:
        """A note on each part of an option in `honours` that this site had no place for."""
        return ()

    # What the passes use.

    def phrase(self, key: str, **values: Any) -> str:
        return fill(self.words.phrases[key], **values)

    def task(
        self,
        key: str,
        site: Site,
        *,
        steps: Iterable[Step],
        checks: Iterable[Check],
        verify: Sequence[Step] = (),
        suffix: object = "",
        **values: Any,
    ) -> Task:
        """A task with the words under `key`, filled in from `values`. A suffix tells tasks with one key apart."""
        words, values = self.words.tasks[key], values | {"site": site}
        return Task(
            id="-".join(filter(None, [self.id, key, str(suffix)])),
            **{part: fill(getattr(words, part), **values) for part in ("title", "goal", "why", "hint")},
            steps=list(steps),
            verify=[
                step.model_copy(update={"note": fill(note, **values)})
                for step, note in zip(verify, words.look[: len(verify)], strict=True)
            ],
            checks=list(checks),
        )

    def trouble(
        self,
        kind: str,
        site: Site,
        *,
        plant: Sequence[Step],
        fix: Sequence[Step],
        symptom: Sequence[Check],
        touches: Iterable[object],
        verify: Sequence[Step] = (),
        **values: Any,
    ) -> Trouble:
        """`symptom` holds checks that pass in the working network, and of which one fails with this fault alone."""
        words, values = self.words.faults[kind], values | {"site": site}
        ticket = Task(
            id="ticket",
            title=fill(words.title, **values),
            goal=fill(words.ticket, **values),
            why=phrase("ticket_why"),
            hint=fill(words.hint, **values),
            steps=list(fix),
            verify=list(verify),
            checks=list(symptom),
            fault=Fault(kind=kind, cause=fill(words.cause, **values), steps=list(plant)),
        )
        return Trouble(ticket, kind, frozenset(map(str, touches)))


class RoutingProtocol(Topic):
    """A topic that makes LANs reachable over IPv4 by running a protocol."""

    source: ClassVar[RouteSource]
    distance: ClassVar[int]

    def runs_on(self, subnet: Subnet) -> bool:
        return not (subnet.static_only or subnet.backup) and (subnet.routed_by is None or self.id in subnet.routed_by)

    def links(self, site: Site) -> list[Subnet]:
        return list(filter(self.runs_on, site.links))

    def stubs(self, site: Site) -> list[Member]:
        """The routers' ports on the LANs and loopbacks that it advertises."""
        return [
            member
            for subnet in site.with_role(Role.LAN, Role.LOOPBACK)
            if self.runs_on(subnet)
            for member in subnet.routers
        ]

    def routers(self, site: Site) -> list[Box]:
        members = [*(member for link in self.links(site) for member in link.routers), *self.stubs(site)]
        return [router for router in site.routers if any(member.box is router for member in members)]

    def source_for(self, site: Site, subnet: Subnet) -> RouteSource | None:
        """What a check may expect of a route to the subnet: nothing, if a protocol with a lower distance has it too."""
        rivals = (other for other in site.lineup.protocols if other.runs_on(subnet) or self._hears_back(site, other))
        return self.source if all(other.distance >= self.distance for other in rivals) else None

    def _hears_back(self, site: Site, other: "RoutingProtocol") -> bool:
        """Where two routers run both protocols, one learns from the other what that one redistributes."""
        return site.has(TopicId.REDISTRIBUTION) and len({*self.routers(site)} & {*other.routers(site)}) > 1

    def originate_default(self, site: Site, router: Box) -> list[str]:
        """The config lines that make a router advertise its default route."""
        return []

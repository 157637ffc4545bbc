"""Which topics a lab holds, taught or preconfigured, and how big a network they need."""

from dataclasses import dataclass

from vector_app.network.lab.spec import ImpossibleSpec, Shape, Spec, TopicId
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics.composer.drawn_provider import provider_in
from vector_app.network.topics.composer.topic import TOPICS, Needs, RoutingProtocol, Topic
from vector_app.network.topics.composer.wording import phrase

MOST_ROUTERS = 20
MOST_SWITCHES = 12
STATICS_UP_TO = 3
"""Routing that is only a prerequisite is static up to this many routers, since that is the easiest to read."""


@dataclass(frozen=True)
class Lineup:
    topics: list[Topic]
    taught: list[Topic]
    routers: int
    """Inside routers."""
    switches: int
    campus_switches: int
    """What is left of them once topics have taken their own."""
    shape: Shape
    provider: bool
    provider_is_router: bool

    @property
    def given(self) -> list[Topic]:
        return [topic for topic in self.topics if topic not in self.taught]

    @property
    def protocols(self) -> list[RoutingProtocol]:
        return [topic for topic in self.topics if isinstance(topic, RoutingProtocol)]


def line_up(spec: Spec, *, is_drawn: bool = False) -> Lineup:
    """In a Designer's outline every router is the learner's. In a drawing, one may be the provider's."""
    wanted = [*spec.topics, *spec.given_topics]
    if not (spec.topics or spec.own_goals):
        raise ImpossibleSpec(phrase("no_topic"))
    if missing := [topic for topic in wanted if topic not in TOPICS]:
        raise ImpossibleSpec(phrase("unsupported", names=missing))
    if both := [topic for topic in wanted if topic in spec.excluded_topics]:
        raise ImpossibleSpec(phrase("excluded_and_asked", title=TOPICS[both[0]].title))
    if spec.drawing and spec.drawing.has_addresses:
        wanted.append(TopicId.IPV4_ADDRESSING)
    needs = _with_prerequisites(spec, wanted or [TopicId.IPV4_ADDRESSING])
    provider = any(need.provider for need in needs.values())
    may_be_router = not is_drawn
    if drawing := spec.drawing:
        may_be_router = provider_in(drawing, may_be_router=True) in drawing.names(DeviceKind.ROUTER)
    routers, provider_is_router = _count_routers(spec, needs, provider and may_be_router)
    is_routed = any(isinstance(topic, RoutingProtocol) or topic.id is TopicId.STATIC_ROUTING for topic in needs)
    if routers > 1 and not is_routed and any(need.routing for need in needs.values()):
        needs = _with_prerequisites(spec, [*wanted, _routing_for(spec, routers)])
    topics = sorted(needs, key=lambda topic: topic.order)
    along = {each for topic, need in needs.items() if topic.id in spec.topics for each in need.teaches}
    taught = {*spec.topics, *(along - {*spec.excluded_topics, *spec.given_topics})}
    switches, own_switches = _count_switches(spec, needs)
    suited = next((need.shape for topic, need in needs.items() if need.shape and topic.id in spec.topics), Shape.LINE)
    return Lineup(
        topics=topics,
        taught=[topic for topic in topics if topic.id in taught],
        routers=routers,
        switches=switches,
        campus_switches=switches - own_switches,
        shape=spec.options.shape or suited,
        provider=provider,
        provider_is_router=provider_is_router,
    )


def _with_prerequisites(spec: Spec, wanted: list[TopicId]) -> dict[Topic, Needs]:
    needs: dict[Topic, Needs] = {}
    queue = sorted(set(wanted), key=lambda topic: -TOPICS[topic].order)
    for topic in map(TOPICS.__getitem__, queue):
        if topic not in needs:
            needs[topic] = topic.needs(spec)
            queue += [*needs[topic].topics, *needs[topic].teaches]
    return needs


def _routing_for(spec: Spec, routers: int) -> TopicId:
    choices = [TopicId.OSPF, TopicId.RIP, TopicId.ISIS]
    choices.insert(0 if routers <= STATICS_UP_TO else 1, TopicId.STATIC_ROUTING)
    for choice in choices:
        if choice in TOPICS and choice not in spec.excluded_topics:
            return choice
    raise ImpossibleSpec(phrase("no_routing_left"))


def _count_routers(spec: Spec, needs: dict[Topic, Needs], provider: bool) -> tuple[int, bool]:
    """The inside routers, and whether one more plays the provider. A count that was asked for includes that one."""
    neediest = max(needs, key=lambda topic: needs[topic].routers)
    least, shape = needs[neediest].routers, spec.options.shape
    may_be_router = provider and shape in (None, Shape.LINE)
    total = spec.constraints.routers
    if total is None:
        has_campus = any(need.switches for need in needs.values())
        for_shape = 0 if has_campus else {Shape.RING: 3, Shape.STAR: 4, Shape.MESH: 4, Shape.LINE: 2, None: 0}[shape]
        usual = max(
            least, for_shape, *(need.usual_routers for t, need in needs.items() if t.id in (spec.topics or TOPICS))
        )
        named = len(spec.options.router_names)
        total = named if named >= max(least, 2) else max(usual + may_be_router, named)
    _within(spec, "router", total, least, MOST_ROUTERS, neediest)
    provider_is_router = may_be_router and total > max(least, 1)
    return total - provider_is_router, provider_is_router


def _count_switches(spec: Spec, needs: dict[Topic, Needs]) -> tuple[int, int]:
    """All the switches, and those that topics add for themselves."""
    neediest = max(needs, key=lambda topic: needs[topic].switches + needs[topic].own_switches)
    own = sum(need.own_switches for need in needs.values())
    least, count = own + max(need.switches for need in needs.values()), spec.constraints.switches
    if count is None:
        count = max(least, len(spec.options.switch_names), *(own + need.usual_switches for need in needs.values()))
    _within(spec, "switch", count, least, MOST_SWITCHES, neediest)
    return count, own


def _within(spec: Spec, noun: str, asked: int, least: int, most: int, neediest: Topic) -> None:
    if asked > most:
        raise ImpossibleSpec(phrase("too_many", noun=noun, asked=asked, most=most))
    if asked < least:
        key = "too_few_drawn" if spec.drawing else "too_few"
        raise ImpossibleSpec(phrase(key, noun=noun, asked=asked, least=least, title=neediest.title))

"""Which topics a lab holds, taught or preconfigured, and what they need of the network."""

from dataclasses import replace

from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.needs import Needs
from vector_app.network.blueprint.network import Network
from vector_app.network.blueprint.sections import ANY_GIVEN, Use
from vector_app.network.blueprint.statements import Group
from vector_app.network.lab.spec import ImpossibleSpec
from vector_app.network.lab.topology import DeviceKind
from vector_app.network.topics.composer.topic import TOPICS, Topic
from vector_app.network.topics.composer.wording import phrase


def asked_for(blueprint: Blueprint) -> list[str]:
    """The topics to teach: those that were named, and those whose settings were stated."""
    taught = blueprint.topics(Use.TAUGHT)
    named, excluded = [*taught, *_given(blueprint)], blueprint.topics(Use.EXCLUDED)
    for statement in blueprint.stated:
        owners = [topic for topic in statement.setting.topics if topic not in excluded]
        if owners and statement.value is not False and {*named, *taught}.isdisjoint(owners):
            taught.append(owners[0])
    return taught


def _given(blueprint: Blueprint) -> list[str]:
    """A topic that is to have faults must be there from the start."""
    return [*blueprint.topics(Use.GIVEN), *(topic for topic in blueprint.lab.faults_in if topic != ANY_GIVEN)]


def needs_of(blueprint: Blueprint) -> Needs:
    """In the result, `topics` is every topic that is asked for or is a prerequisite, and `teaches` the taught ones."""
    taught, given = asked_for(blueprint), _given(blueprint)
    if not (taught or blueprint.lab.goal):
        raise ImpossibleSpec(phrase("no_topic"))
    if missing := [topic for topic in (*taught, *given) if topic not in TOPICS]:
        raise ImpossibleSpec(phrase("unsupported", names=missing))
    set_aside = [*given, *blueprint.topics(Use.EXCLUDED)]
    topics = sorted({*taught, *given}, key=lambda topic: (-TOPICS[topic].order, topic))
    together = _of_the_lab(blueprint) | Needs(routers=int(not topics))
    for topic in topics:
        needs = TOPICS[topic].needs(blueprint)
        if topic in taught:
            taught += [each for each in needs.teaches if each not in (*taught, *set_aside)]
        else:
            needs = replace(needs, usual_routers=0, usual_switches=0, design=None)
        topics += [each for each in dict.fromkeys([*needs.topics, *needs.teaches]) if each not in topics]
        together |= needs
    return replace(together, topics=tuple(topics), teaches=tuple(taught))


def _of_the_lab(blueprint: Blueprint) -> Needs:
    """A ping that must be answered needs routes, and one from or to a switch needs an address on it."""
    switches = [each.scope.device for each in blueprint.all("device.kind") if each.typed is DeviceKind.SWITCH]
    ends = {end for reach in blueprint.lab.reach for end in (reach.source, reach.target)}
    return Needs(routing=bool(ends), management=not ends.isdisjoint([*switches, Group.SWITCHES]))


def topics_of(network: Network) -> list[Topic]:
    """In the order in which they are configured."""
    present = [topic for topic in TOPICS.values() if topic.is_in(network) or topic.is_needed(network)]
    return sorted(present, key=lambda topic: (topic.order, topic.id))

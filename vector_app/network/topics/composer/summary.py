"""The `exercise_spec` of a lab: its title, size and objectives, and what was assumed."""

from collections.abc import Iterable, Sequence

from vector_app.language.sentences import counted
from vector_app.network.blueprint.network import Network
from vector_app.network.blueprint.sections import Use
from vector_app.network.blueprint.statements import Group
from vector_app.network.lab.spec import Constraints, Level, Spec
from vector_app.network.topics.composer.lineup import asked_for
from vector_app.network.topics.composer.topic import Topic
from vector_app.network.topics.composer.wording import fill, phrase

DEFAULT_LEVEL = Level.BEGINNER
MINUTES_A_TICKET = 10


def summarise(network: Network, taught: Sequence[Topic], given: Sequence[Topic], tickets: int) -> Spec:
    blueprint, lab = network.blueprint, network.blueprint.lab
    estimate = _estimate(network, taught, tickets)
    size = Constraints(
        routers=len(network.in_group(Group.ROUTERS)),
        switches=len(network.in_group(Group.SWITCHES)),
        hosts=len(network.in_group(Group.HOSTS)),
        devices=len(network.devices),
        time_minutes=lab.minutes or estimate,
    )
    if tickets:
        objectives = [phrase("trouble_objectives", title=topic.title) for topic in taught]
        objectives.append(phrase("trouble_method"))
    else:
        objectives = filled(network, (each for topic in taught for each in topic.words.objectives))
    assumptions = [*_defaults(network, given, size, estimate, tickets), *network.notes]
    for topic in (*taught, *given):
        assumptions += topic.notes(network)
    topics = asked_for(blueprint)
    return Spec(
        title=lab.title or _title(network, [topic.title for topic in taught if topic.id in topics], size),
        objectives=[*objectives, *lab.goal],
        level=lab.level or DEFAULT_LEVEL,
        kind=lab.kind,
        prerequisites=filled(network, (each for topic in taught for each in topic.words.prerequisites)),
        topics=topics,
        excluded_topics=blueprint.topics(Use.EXCLUDED),
        given_topics=blueprint.topics(Use.GIVEN),
        own_goals=lab.goal,
        setting=lab.story or "",
        language=lab.language,
        assumptions=list(dict.fromkeys(assumptions)),
        constraints=size,
    )


def with_tickets(network: Network, spec: Spec, tickets: int) -> Spec:
    """That of a lab to build, which has faults as well."""
    lab, size = network.blueprint.lab, spec.constraints
    minutes = lab.minutes or (size.time_minutes or 0) + MINUTES_A_TICKET * tickets
    before, after = (phrase("assume_minutes", minutes=each) for each in (size.time_minutes, minutes))
    assumptions = [after if each == before else each for each in spec.assumptions]
    if not (lab.fault_count or lab.fault):
        assumptions.append(phrase("assume_faults", count=tickets))
    changes = {
        "title": lab.title or phrase("beside_title", title=spec.title, tickets=tickets),
        "objectives": [*spec.objectives, phrase("beside_objective")],
        "assumptions": assumptions,
        "constraints": size.model_copy(update={"time_minutes": minutes}),
    }
    return spec.model_copy(update=changes)


def filled(network: Network, texts: Iterable[str]) -> list[str]:
    """Without repeats, or those that come out empty."""
    return list(dict.fromkeys(filter(None, (fill(text, network=network) for text in texts))))


def _title(network: Network, titles: list[str], size: Constraints) -> str:
    parts = [counted(count, noun) for noun, count in (("router", size.routers), ("switch", size.switches)) if count]
    title = phrase("title", titles=titles or [phrase("own_title")], parts=parts, kind=network.blueprint.lab.kind)
    # eBGP keeps its small letter.
    return title if title[1].isupper() else title[0].upper() + title[1:]


def _estimate(network: Network, taught: Sequence[Topic], tickets: int) -> int:
    """A topic's minutes are for three devices, and each further device adds a fifth."""
    if tickets:
        return 10 + MINUTES_A_TICKET * tickets
    work = sum(topic.words.minutes for topic in taught) + MINUTES_A_TICKET * len(network.blueprint.lab.goal)
    scale = max(1 + (len(network.managed) - 3) / 5, 0.6)
    return 5 * round((5 + scale * work) / 5)


def _defaults(network: Network, given: Sequence[Topic], size: Constraints, estimate: int, tickets: int) -> list[str]:
    blueprint, lab, notes = network.blueprint, network.blueprint.lab, []
    if not lab.level:
        notes.append(phrase("assume_level", level=DEFAULT_LEVEL))
    named = {statement.scope.device for statement in blueprint.stated}
    for group, count, key in (
        (Group.ROUTERS, size.routers, "assume_routers"),
        (Group.SWITCHES, size.switches, "assume_switches"),
    ):
        are_all_named = all(device.name in named for device in network.in_group(group))
        if blueprint.value("network.count", group=group) is None and not are_all_named:
            notes.append(phrase(key, count=count))
    if not lab.minutes:
        notes.append(phrase("assume_minutes", minutes=estimate))
    elif estimate > 1.5 * lab.minutes:
        notes.append(phrase("too_short", estimate=estimate, minutes=lab.minutes))
    if tickets and not (lab.fault_count or lab.fault):
        notes.append(phrase("assume_faults", count=tickets))
    if given and not tickets:
        notes.append(phrase("assume_given", titles=[topic.title for topic in given]))
    return notes

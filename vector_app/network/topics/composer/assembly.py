"""Puts a site and its topics' tasks together as a lab."""

import logging
from collections.abc import Iterable

from vector_app.language.sentences import counted
from vector_app.network.ios.offline import Rehearsal
from vector_app.network.lab import ports
from vector_app.network.lab.checks import Check
from vector_app.network.lab.lab import BUILT_IN, Lab
from vector_app.network.lab.outline import Outline
from vector_app.network.lab.spec import ImpossibleSpec, Kind, Spec
from vector_app.network.lab.tasks import Step, Task
from vector_app.network.lab.topology import DeviceKind, Topology
from vector_app.network.topics.composer.completion import DEFAULT_LEVEL, complete
from vector_app.network.topics.composer.layout import lay_out
from vector_app.network.topics.composer.outline import vlan_setup
from vector_app.network.topics.composer.site import Site
from vector_app.network.topics.composer.steps import configure
from vector_app.network.topics.composer.tickets import choose_tickets
from vector_app.network.topics.composer.topic import Topic
from vector_app.network.topics.composer.wording import fill, phrase, shared

logger = logging.getLogger(__name__)


def compose(spec: Spec, seed: int = 0, outline: Outline | None = None) -> Lab:
    """The same spec and seed always give the same lab. Raises ImpossibleSpec."""
    spec = complete(spec, outline)
    site = lay_out(spec, seed, outline)
    lineup = site.lineup
    troubleshooting = spec.kind is Kind.TROUBLESHOOT
    taught = [] if troubleshooting else lineup.taught
    given = [topic for topic in lineup.topics if topic not in taught]
    lessons = {topic: list(topic.tasks(site)) for topic in lineup.topics}
    if troubleshooting:
        tasks = choose_tickets(site) if lineup.taught else []
        mistakes = phrase("trouble_mistakes").splitlines()
    else:
        tasks = [task for topic in taught for task in lessons[topic]]
        tasks += [task for topic in taught for task in topic.closing_tasks(site)]
        mistakes = _filled(site, (mistake for topic in taught for mistake in topic.words.mistakes))
    steps = [*vlan_setup(site), *(step for topic in lineup.topics for step in topic.setup(site))]
    prepared = [step for topic in given for task in lessons[topic] for step in task.steps]
    steps += [*_interfaces_named_early(site, prepared), *prepared]
    steps += [step for task in tasks if task.fault for step in task.fault.steps]
    topology = site.topology()
    return Lab(
        title=spec.title,
        level=spec.level or DEFAULT_LEVEL,
        guidance=spec.options.guidance,
        minutes=spec.constraints.time_minutes or 1,
        topics=[topic.id for topic in lineup.taught if topic.id in spec.topics],
        seed=seed,
        made_by=BUILT_IN,
        scenario=_scenario(site, tasks),
        objectives=spec.objectives,
        prerequisites=spec.prerequisites,
        preconfigured=_filled(
            site, [*(topic.words.preconfigured for topic in given), *(topic.words.setup for topic in lineup.topics)]
        ),
        topology=topology,
        configs=_starting_configs(topology, steps),
        tasks=tasks,
        baseline=_baseline(given, taught, lessons),
        mistakes=mistakes,
    )


def fit(spec: Spec, drawing: Outline) -> Spec:
    """The completed spec of a lab on exactly that topology, which is known to compose. Raises ImpossibleSpec."""
    try:
        spec = complete(spec.model_copy(update={"drawing": drawing}))
        compose(spec)
    except ImpossibleSpec:
        raise
    except (AssertionError, LookupError, StopIteration, RuntimeError, ValueError) as error:
        # People can draw what no topic foresaw, and should hear so now and not from a worker.
        logger.exception("The composer failed on a drawn topology")
        raise ImpossibleSpec(phrase("does_not_fit")) from error
    return spec


def _filled(site: Site, texts: Iterable[str]) -> list[str]:
    return list(filter(None, (fill(text, site=site) for text in texts)))


def _interfaces_named_early(site: Site, prepared: list[Step]) -> list[Step]:
    """A subinterface or loopback that the learner has yet to address must exist if a preconfigured line names it."""
    named = {(step.device, word) for step in prepared for line in step.commands for word in line.split()}
    return [
        configure(member.box, f"interface {member.interface}")
        for subnet in site.subnets
        for member in subnet.routers
        if not ports.is_physical(member.interface) and (member.device, member.interface) in named
    ]


def _starting_configs(topology: Topology, steps: list[Step]) -> dict[str, list[str]]:
    rehearsal = Rehearsal(topology, {}, steps)
    assert not rehearsal.rejected, f"a topic's own commands were refused: {rehearsal.rejected}"
    return {name: lines for name, lines in rehearsal.configs().items() if lines}


def _baseline(given: list[Topic], taught: list[Topic], lessons: dict[Topic, list[Task]]) -> list[Check]:
    """The checks of what is preconfigured, as far as that can work before the first task is done."""
    first_gap = min((topic.order for topic in taught if topic.carries_traffic), default=None)
    working = (topic for topic in given if first_gap is None or topic.order < first_gap)
    checks = (check for topic in working for task in lessons[topic] for check in task.checks)
    return list({str(check): check for check in checks}.values())


def _scenario(site: Site, tasks: list[Task]) -> str:
    counts = {
        "router": len(site.of_kind(DeviceKind.ROUTER)),
        "switch": len(site.of_kind(DeviceKind.SWITCH, DeviceKind.UNMANAGED_SWITCH)),
        "LAN": len(site.lans),
    }
    network = phrase(
        "network",
        organisation=site.random(f"organisation {site.spec.title}").choice(shared()["organisations"]),
        provider=site.provider,
        parts=[counted(count, noun) for noun, count in counts.items() if count],
    )
    if site.spec.kind is Kind.TROUBLESHOOT:
        return f"{network} {phrase('trouble_scenario', tickets=len(tasks))}"
    return " ".join([network, *_filled(site, (topic.words.scenario for topic in site.lineup.taught))])

"""Resolves a Blueprint, and puts the network and its topics' tasks together as a lab."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from vector_app.language.sentences import counted
from vector_app.network.blueprint.blueprint import Blueprint
from vector_app.network.blueprint.needs import Needs, UnmetNeed
from vector_app.network.blueprint.network import Network
from vector_app.network.blueprint.requirements import Requirement
from vector_app.network.blueprint.resolving import resolve
from vector_app.network.blueprint.sections import DeviceSettings
from vector_app.network.blueprint.statements import Group
from vector_app.network.ios.offline import Rehearsal
from vector_app.network.ios.snapshot import Snapshot
from vector_app.network.lab import ports
from vector_app.network.lab.checks import Check
from vector_app.network.lab.lab import BUILT_IN, Lab
from vector_app.network.lab.spec import ImpossibleSpec, Kind, Spec
from vector_app.network.lab.tasks import Step, Task
from vector_app.network.lab.topology import Device, DeviceKind, Topology
from vector_app.network.topics.composer.choices import following_the_plan
from vector_app.network.topics.composer.demands import Demands
from vector_app.network.topics.composer.evidence import Solved, account_for
from vector_app.network.topics.composer.guards import with_guards
from vector_app.network.topics.composer.lines import lines_task
from vector_app.network.topics.composer.lineup import needs_of, topics_of
from vector_app.network.topics.composer.points import with_points
from vector_app.network.topics.composer.questions import with_questions
from vector_app.network.topics.composer.reach import with_reach
from vector_app.network.topics.composer.steps import configure
from vector_app.network.topics.composer.summary import DEFAULT_LEVEL, filled, summarise, with_tickets
from vector_app.network.topics.composer.tickets import choose_tickets, tickets_beside
from vector_app.network.topics.composer.topic import Topic
from vector_app.network.topics.composer.wording import phrase, shared


@dataclass(frozen=True)
class Composition:
    network: Network
    spec: Spec
    draft: Lab
    """The lab before the pings, questions and points that were asked for are added, which depend on all its tasks."""
    prepared: Sequence[Step]
    """What was typed to make the starting configs, before any fault."""
    lessons: Mapping[str, Sequence[str]]
    """The ids of each topic's tasks, taught or preconfigured."""
    closing: Sequence[str]
    """The ids of the tasks that must stay at the end."""

    @cached_property
    def lab(self) -> Lab:
        lab = following_the_plan(with_reach(self.network, self.draft))
        lab = with_guards(Solved(self.network, lab, self.prepared, self.lessons))
        lab = with_questions(Solved(self.network, lab, self.prepared, self.lessons))
        return with_points(self.blueprint, lab, self.lessons)

    @cached_property
    def solved(self) -> Solved:
        return Solved(self.network, self.lab, self.prepared, self.lessons)

    @property
    def blueprint(self) -> Blueprint:
        """With what was chosen."""
        return self.network.blueprint

    def requirements(
        self, lab: Lab | None = None, asked: Blueprint | None = None, met: Mapping[str, str] | None = None
    ) -> list[Requirement]:
        """What became of the request, in this lab or in one that was made from it.

        `asked` is the request, if it is not all that was composed. `met` says where each goal or unread quote is met.
        """
        solved = Solved(self.network, lab, self.prepared, self.lessons) if lab else self.solved
        return account_for(solved, asked or self.blueprint, met or {})


def compose(blueprint: Blueprint, seed: int = 0) -> Composition:
    """The same Blueprint and seed always give the same lab. Raises ImpossibleSpec."""
    return _compose_with(needs_of(blueprint), blueprint, seed)


def _compose_with(needs: Needs, blueprint: Blueprint, seed: int) -> Composition:
    """Nothing is added to a network that was stated to be complete."""
    try:
        return _compose_on(resolve(blueprint, needs, seed), blueprint, seed)
    except UnmetNeed as unmet:
        for cure in unmet.cures:
            if needs | cure != needs and not blueprint.value("network.complete"):
                with suppress(ImpossibleSpec):
                    return _compose_with(needs | cure, blueprint, seed)
        raise


def _compose_on(network: Network, blueprint: Blueprint, seed: int) -> Composition:
    topics = topics_of(network)
    subjects = [topic for topic in topics if topic.id in network.needs.teaches]
    others = [topic for topic in topics if topic not in subjects]
    lessons = {topic: list(topic.tasks(network)) for topic in topics}
    notes: list[str] = []
    closing: list[Task] = []
    if blueprint.lab.kind is Kind.TROUBLESHOOT:
        taught, given = [], topics
        tasks, notes = choose_tickets(network, subjects, others) if subjects else ([], [])
        mistakes = phrase("trouble_mistakes").splitlines()
        spec = summarise(network, subjects, others, len(tasks))
    else:
        taught, given = subjects, others
        tasks = [task for topic in taught for task in lessons[topic]]
        closing = [task for topic in reversed(taught) for task in topic.closing_tasks(network)]
        mistakes = filled(network, (mistake for topic in taught for mistake in topic.words.mistakes))
        spec = summarise(network, subjects, others, 0)
    prepared = [step for topic in topics for step in topic.setup(network)]
    preconfigured = [step for topic in given for task in lessons[topic] for step in task.steps]
    prepared += [*_interfaces_named_early(network, preconfigured), *preconfigured]
    topology = _topology(network, topics)
    described = [*(topic.words.preconfigured for topic in given), *(topic.words.setup for topic in topics)]
    typed = [step for topic in taught for task in lessons[topic] for step in task.steps]
    checks = [check for each in lessons.values() for task in each for check in task.checks]
    if stated := lines_task(network, topology, [*prepared, *typed], checks):
        if blueprint.lab.kind is Kind.BUILD:
            tasks.append(stated)
        else:
            prepared += stated.steps
            described.append(phrase("lines_given"))
    if taught and blueprint.lab.faults_in:
        if Rehearsal(topology, {}, prepared).rejected:
            raise ImpossibleSpec(phrase("faults_need_lesson", titles=[topic.title for topic in taught]))
        work = [step for task in (*tasks, *closing) for step in task.steps]
        if tickets := tickets_beside(network, taught, given, Snapshot.of(topology, {}).after(prepared), work):
            # Faults that lie beneath the lesson are in the way of it, so they come first.
            is_beneath = all(topic.order < taught[0].order for topic in given)
            tasks = [*tickets, *tasks] if is_beneath else [*tasks, *tickets]
            spec = with_tickets(network, spec, len(tickets))
    tasks += closing
    if not (tasks or spec.own_goals):
        raise ImpossibleSpec(phrase("no_tasks", titles=[topic.title for topic in subjects]))
    planted = [step for task in tasks if task.fault for step in task.fault.steps]
    baseline, design = _baseline(network, given if planted else _working(given, taught, lessons), lessons)
    lab = Lab(
        title=spec.title,
        level=spec.level or DEFAULT_LEVEL,
        guidance=blueprint.lab.guidance,
        minutes=spec.constraints.time_minutes or 1,
        topics=[topic.id for topic in subjects if topic.id in spec.topics],
        seed=seed,
        made_by=BUILT_IN,
        scenario=_scenario(network, subjects, tasks),
        objectives=spec.objectives,
        prerequisites=spec.prerequisites,
        preconfigured=[*filled(network, described), *design],
        topology=topology,
        configs=_starting_configs(topology, [*prepared, *planted]),
        tasks=tasks,
        baseline=baseline,
        mistakes=mistakes,
    )
    for topic in taught:
        lab = topic.revised(network, lab)
    spec = spec.model_copy(update={"assumptions": [*spec.assumptions, *notes]})
    ids = {topic.id: [task.id for task in lessons[topic]] for topic in topics}
    return Composition(network, spec, lab, prepared, ids, [task.id for task in closing])


def _topology(network: Network, topics: Sequence[Topic]) -> Topology:
    services = [service for topic in topics for service in topic.services(network)]
    credentials = {device: each for topic in topics for device, each in topic.credentials(network).items()}
    links = [cable.link for cable in network.cables]
    plain = Topology(devices=[Device(name=each.name, kind=each.kind) for each in network.devices], links=links)
    devices = []
    for device in network.devices:
        stated, usual_ports = network.settings(DeviceSettings, device), plain.ports(device.name)
        spare = [port.name for port in network.spare_ports(device)]
        devices.append(
            Device(
                name=device.name,
                kind=device.kind,
                position=stated.position,
                spare_ports=[] if set(spare) <= set(usual_ports) else spare,
                services=sorted({*stated.services, *(port for host, port in services if host == device)}),
                credentials=credentials.get(device),
            )
        )
    order = list(DeviceKind)
    return Topology(devices=sorted(devices, key=lambda device: order.index(device.kind)), links=links)


def _interfaces_named_early(network: Network, prepared: list[Step]) -> list[Step]:
    """An SVI, subinterface or loopback that the learner has yet to address must exist if a starting line names it."""
    named = {(step.device, word) for step in prepared for line in step.commands for word in line.split()}
    steps = []
    for subnet in network.subnets:
        for interface in subnet.routers:
            if not ports.is_physical(interface.name) and (interface.device.name, interface.name) in named:
                steps.append(configure(interface.device, f"interface {interface.name}"))
    return steps


def _starting_configs(topology: Topology, steps: list[Step]) -> dict[str, list[str]]:
    rehearsal = Rehearsal(topology, {}, steps)
    assert not rehearsal.rejected, f"a topic's own commands were refused: {rehearsal.rejected}"
    return {name: lines for name, lines in rehearsal.configs().items() if lines}


def _working(given: Sequence[Topic], taught: Sequence[Topic], lessons: dict[Topic, list[Task]]) -> list[Topic]:
    """What is preconfigured, as far as that can work before the first task is done."""
    first_gap = min((topic.order for topic in taught if topic.carries_traffic and lessons[topic]), default=None)
    return [topic for topic in given if first_gap is None or topic.order < first_gap]


def _baseline(
    network: Network, topics: Sequence[Topic], lessons: dict[Topic, list[Task]]
) -> tuple[list[Check], list[str]]:
    """Its checks, and the design that they hold the learner to."""
    demands = Demands(network)
    checks: list[Check] = []
    design: list[str] = []
    for topic in topics:
        checks += demands.of_baseline(topic.id, (check for task in lessons[topic] for check in task.checks))
        design += topic.design(network)
    return list({str(check): check for check in checks}.values()), [*design, *demands.told()]


def _scenario(network: Network, subjects: Sequence[Topic], tasks: list[Task]) -> str:
    lab = network.blueprint.lab
    counts = {
        "router": len(network.in_group(Group.ROUTERS)),
        "switch": len(network.in_group(Group.SWITCHES)),
        "LAN": len(network.lans),
    }
    story = lab.story or network.random("organisation").choice(shared()["organisations"])
    opening = phrase(
        "network",
        organisation=story[0].upper() + story[1:],
        provider=next(iter(network.providers), None),
        parts=[counted(count, noun) for noun, count in counts.items() if count],
    )
    if lab.occasion:
        opening = f"{phrase('occasion', parts=lab.occasion)} {opening}"
    names = {statement.typed.lower() for statement in network.stated("subnet.name")}
    if named := [lan for lan in network.subnets if lan.name.lower() in names]:
        opening += " " + phrase("named_lans", lans=named)
    if lab.kind is Kind.TROUBLESHOOT:
        return f"{opening} {phrase('trouble_scenario', tickets=len(tasks))}"
    sentences = [opening, *filled(network, (topic.words.scenario for topic in subjects))]
    if tickets := sum(task.fault is not None for task in tasks):
        sentences.append(phrase("tickets_beside", tickets=tickets))
    return " ".join(sentences)

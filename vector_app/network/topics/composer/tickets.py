"""Chooses the faults of a lab, and words their tickets."""

from collections import Counter
from collections.abc import Sequence

from vector_app.network.blueprint.network import Network
from vector_app.network.blueprint.sections import ANY_GIVEN, Use
from vector_app.network.blueprint.statements import Statement
from vector_app.network.ios.snapshot import Snapshot
from vector_app.network.lab.spec import ImpossibleSpec, Level
from vector_app.network.lab.tasks import Fault, Step, Task
from vector_app.network.topics.composer.demands import Demands
from vector_app.network.topics.composer.topic import PossibleFault, Topic
from vector_app.network.topics.composer.wording import phrase

USUAL_COUNT = {Level.BEGINNER: 2, Level.INTERMEDIATE: 3, Level.ADVANCED: 4, None: 2}
DRAWS = 8

Candidate = tuple[Topic, PossibleFault]


def choose_tickets(network: Network, taught: Sequence[Topic], given: Sequence[Topic]) -> tuple[list[Task], list[str]]:
    """The tickets, and any notes. Named faults come first, and after them topics and kinds take turns."""
    lab, named = network.blueprint.lab, network.stated("lab.fault")
    count = lab.fault_count or len(named) or USUAL_COUNT[lab.level]
    own = _candidates(network, taught)
    beneath: list[Candidate] = []
    if not all(any(_is_named(network, fault, statement) for _, fault in own) for statement in named):
        beneath = _candidates(network, given)
    chosen = _best_draw(network, own, beneath, count)
    notes = []
    if lab.fault_count and len(chosen) < count:
        set_aside = network.blueprint.topics(Use.GIVEN, Use.EXCLUDED)
        beneath = _candidates(network, [topic for topic in given if topic.id not in set_aside])
        chosen = _fill(network, chosen, beneath, count)
        notes.append(phrase("borrowed_faults", titles=[topic.title for topic in taught]))
    if not chosen:
        raise ImpossibleSpec(phrase("no_faults", titles=[topic.title for topic in taught]))
    if lab.fault_count and len(chosen) < count:
        raise ImpossibleSpec(phrase("too_many_faults", room=len(chosen), asked=count))
    return _tickets(network, chosen, to_build=[]), notes


def tickets_beside(
    network: Network, taught: Sequence[Topic], given: Sequence[Topic], start: Snapshot, work: Sequence[Step]
) -> list[Task]:
    """For a lab to build, faults in what is preconfigured. There may be fewer than were asked for, or none."""
    lab = network.blueprint.lab
    count = lab.fault_count or len(lab.fault) or USUAL_COUNT[None]
    topics = [topic for topic in given if topic.id in lab.faults_in or ANY_GIVEN in lab.faults_in]
    candidates = [each for each in _candidates(network, topics) if _is_apart(each[1].ticket, start, work)]
    return _tickets(network, _best_draw(network, candidates, [], count), to_build=taught)


def _is_apart(ticket: Task, start: Snapshot, work: Sequence[Step]) -> bool:
    """Whether it can be planted and fixed before the work is done, and the work neither undoes nor needs that."""
    assert ticket.fault
    plant, done = ticket.fault.steps, start.after(work)
    if not done.after(plant).differences(done):
        return False
    for steps in (plant, [*plant, *ticket.steps]):
        if start.after(steps).after(work).differences(done.after(steps)):
            return False
    return True


def _tickets(network: Network, chosen: Sequence[Candidate], to_build: Sequence[Topic]) -> list[Task]:
    """Each is made true of the network with all of these faults, and no two read alike."""
    tickets: list[Task] = []
    repeats: Counter[str] = Counter()
    demands = Demands(network)
    for number, (topic, fault) in enumerate(chosen, start=1):
        others = {*(other for other, _ in chosen), *to_build} - {topic}
        title, goal, hint = fault.ticket.title, fault.ticket.goal, fault.ticket.hint
        repeats.update([title, fault.complaint, hint])
        if not any(other.carries_traffic for other in others):
            goal = f"{goal} {fault.still}".strip()
        elif fault.needs_path:
            goal = f"{goal} {phrase('may_be_hidden')}"
        if repeats[fault.complaint] > 1:
            goal = f"{goal} {phrase('repeated_goal', times=repeats[fault.complaint])}"
        if repeats[title] > 1:
            title = phrase("repeated_title", title=title, times=repeats[title])
        if repeats[hint] > 1:
            hint = f"{phrase('repeated_hint', times=repeats[hint])} {hint}"
        checks = demands.of_ticket(topic.id, fault.ticket.checks)
        changes = {"id": f"ticket-{number}", "title": title, "goal": goal, "hint": hint, "checks": checks}
        tickets.append(fault.ticket.model_copy(update=changes))
    return tickets


def is_fault_named(network: Network, fault: Fault, statement: Statement) -> bool:
    """Whether a planted fault is of the kind, and in the place, that a `lab.fault` statement gives."""
    scope = statement.scope
    if fault.kind != statement.value:
        return False
    devices = [device.name for device in network.devices_in(scope)]
    steps = [step for step in fault.steps if step.device in devices or not (scope.device or scope.group)]
    for host in network.devices_in(scope) if scope.device and not steps else ():
        # A fault of a host's port is planted on its switch.
        ends = [network.far_end(each.port) for each in network.interfaces(host) if host.is_host]
        for end in filter(None, ends):
            own = [step for step in fault.steps if step.device == end.device.name]
            steps += [step for step in own if f"interface {end.name}" in step.commands]
    words = {word for step in steps for line in step.commands for word in line.split()}
    in_vlan = scope.vlan is None or f"vlan {scope.vlan}" in fault.cause.lower() or str(scope.vlan) in words
    return bool(steps) and in_vlan and (scope.port is None or scope.port in words)


def _is_named(network: Network, possible: PossibleFault, statement: Statement) -> bool:
    return possible.ticket.fault is not None and is_fault_named(network, possible.ticket.fault, statement)


def _candidates(network: Network, topics: Sequence[Topic]) -> list[Candidate]:
    return [(topic, fault) for topic in topics for fault in topic.faults(network)]


def _best_draw(network: Network, own: list[Candidate], beneath: list[Candidate], count: int) -> list[Candidate]:
    """Which faults fit together depends on the order in which they are drawn, so a short draw is made again."""
    named = network.stated("lab.fault")[:count]
    best: list[Candidate] = []
    best_score = (-1, -1)
    for attempt in range(DRAWS):
        for candidates in (own, beneath):
            network.random(f"faults {attempt}").shuffle(candidates)
        chosen: list[Candidate] = []
        for statement in named:
            fitting = [each for each in _compatible([*own, *beneath], chosen) if _is_named(network, each[1], statement)]
            chosen += fitting[:1]
        planted = len(chosen)
        chosen = _fill(network, chosen, own, count)
        if (planted, len(chosen)) > best_score:
            best, best_score = chosen, (planted, len(chosen))
        if best_score == (len(named), count):
            break
    return best


def _compatible(candidates: list[Candidate], chosen: list[Candidate]) -> list[Candidate]:
    touched = {thing for _, fault in chosen for thing in fault.touches}
    return [each for each in candidates if each not in chosen and touched.isdisjoint(each[1].touches)]


def _fill(network: Network, start: list[Candidate], candidates: list[Candidate], count: int) -> list[Candidate]:
    """With more faults wanted than were named, the named kinds are used again before others are."""
    chosen, named_kinds = list(start), network.blueprint.lab.fault
    uses: Counter[object] = Counter()
    for topic, fault in chosen:
        uses.update([topic, fault.kind, fault.complaint])

    def staleness(candidate: Candidate) -> tuple[int, bool, int, int]:
        topic, fault = candidate
        return uses[fault.complaint], fault.kind not in named_kinds, uses[fault.kind], uses[topic]

    while len(chosen) < count and (candidates := _compatible(candidates, chosen)):
        topic, fault = min(candidates, key=staleness)
        chosen.append((topic, fault))
        uses.update([topic, fault.kind, fault.complaint])
    return chosen

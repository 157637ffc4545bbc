"""Each ticket stands alone: it is judged in the learner's network as it would be with all else that is open done.

Where that comes to a config that the proof has run, nothing is started. The learner's own network is never changed.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from functools import partial

from vector_app.network.emulator.drivers.ospf import OspfDriver, automatic_router_id
from vector_app.network.emulator.drivers.ospfv3 import Ospfv3Driver
from vector_app.network.emulator.drivers.switching import ERR_DISABLED
from vector_app.network.emulator.network import Network
from vector_app.network.emulator.node import Node
from vector_app.network.grading.observation import observe
from vector_app.network.ios.config.ospf import Ospf
from vector_app.network.ios.config.ospfv3 import Ospfv3
from vector_app.network.ios.snapshot import Part, Snapshot
from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.system import Configured, Saved
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.results import Problem, ProblemKind
from vector_app.network.lab.tasks import Task

NETWORKS_AT_ONCE = 3

Results = Mapping[str, Sequence[bool]]
"""For each task, whether each of its checks passes."""


def judged_alone(lab: Lab, network: Network, live: Results) -> Results:
    """What counts for each task, given what was seen on the learner's network."""
    if not lab.tickets or all(all(passed) for passed in live.values()):
        return live
    with network.lock:
        nodes = [node for node in network.nodes.values() if node.definition.has_console]
        typed = Snapshot(lab.topology, {node.name: tuple(node.running.lines(explicit=True)) for node in nodes})
        in_force = Snapshot(lab.topology, {node.name: _in_force(node) for node in nodes})
    return Judge(lab, typed, in_force, live).results()


def entanglements(lab: Lab) -> Iterator[Problem]:
    """For the proof, which has seen each fault by itself: no other task cures it, and its fix needs no other first."""
    known = KnownConfigs(lab)
    for ticket in lab.tickets if len(lab.tasks) > 1 else ():
        assert ticket.fault
        unfixed = known.all_done_but(ticket)
        if unfixed.differences(known.solved.after(ticket.fault.steps)) and all(_try(unfixed, ticket.checks)):
            message = f"'{ticket.title}' is cured by doing the rest of the lab, without its own fix."
            yield Problem(kind=ProblemKind.ENTANGLED, task=ticket.id, message=message)
        fixed_first = _done(_done(known.start, [ticket]), _but(lab.tasks, ticket))
        if fixed_first.differences(known.solved) and not all(_try(fixed_first, ticket.checks)):
            message = f"The fix of '{ticket.title}' does not earn its points if it is typed before the rest of the lab."
            yield Problem(kind=ProblemKind.ENTANGLED, task=ticket.id, message=message)


class KnownConfigs:
    """Those whose results the proof has established."""

    def __init__(self, lab: Lab) -> None:
        self._lab = lab
        self.start = Snapshot.of(lab.topology, lab.configs)
        self.solved = _done(self.start, lab.tasks)

    def all_done_but(self, task: Task) -> Snapshot:
        return _done(self.start, _but(self._lab.tasks, task))

    def parts_of(self, task: Task) -> set[Part]:
        """Those that its steps put right."""
        return self.all_done_but(task).differences(self.solved)


class Judge:
    """`in_force` is the `typed` configs, and the state that would not survive being started from them."""

    def __init__(self, lab: Lab, typed: Snapshot, in_force: Snapshot, live: Results) -> None:
        self._lab, self._typed, self._in_force, self._live = lab, typed, in_force, live
        self._known = KnownConfigs(lab)
        self._tried: dict[str, tuple[Snapshot, list[bool]]] = {}

    def results(self) -> Results:
        results = dict(self._live)
        doubtful = self._lab.tickets
        while True:
            # The guide's fix can clash with another right one, so a ticket that proves cured is no longer typed in.
            still_open = self._open(results)
            with ThreadPoolExecutor(NETWORKS_AT_ONCE) as pool:
                verdicts = list(pool.map(partial(self._ticket, still_open), doubtful))
            for ticket, passed in zip(doubtful, verdicts, strict=True):
                results[ticket.id] = self._with_saves(ticket, passed)
            doubtful = [ticket for ticket in doubtful if not all(results[ticket.id])]
            if self._open(results) == still_open:
                break
        if doubtful:
            results |= self._tasks_to_build(doubtful)
        # With nothing open to take the blame, what fails on the learner's network is their own doing.
        return results if self._open(results) else self._live

    def _open(self, results: Results) -> list[Task]:
        return [task for task in self._lab.tasks if not all(results[task.id])]

    def _ticket(self, still_open: list[Task], ticket: Task) -> Sequence[bool]:
        known, live, others = self._known, self._live[ticket.id], _but(still_open, ticket)
        own = known.parts_of(ticket)
        if not (others and own):
            return live
        if not _done(self._typed, others).differences(known.all_done_but(ticket)):
            return [False] * len(live)
        mended = _done(self._in_force, others)
        changed = mended.differences(known.solved)
        if own.isdisjoint(changed):
            # It has the guide's fix. A failed try at another ticket must not cost it its points.
            theirs = {part for other in others if other.fault for part in known.parts_of(other)}
            if all(live) or changed <= theirs:
                return [True] * len(live)
        if ticket.id not in self._tried or self._tried[ticket.id][0].differences(mended):
            self._tried[ticket.id] = mended, _try(mended, ticket.checks)
        return self._tried[ticket.id][1]

    def _tasks_to_build(self, uncured: list[Task]) -> Results:
        """A fault that is still there costs them nothing either."""
        tasks = self._lab.tasks_to_build
        if not tasks:
            return {}
        checks = [check for task in tasks for check in task.checks]
        mended = _done(self._in_force, uncured)
        if not mended.differences(self._known.solved):
            passed = [True] * len(checks)
        elif not mended.differences(_done(self._known.start, self._lab.tickets)):
            passed = [False] * len(checks)
        else:
            passed = _try(mended, checks)
        results = {}
        for task in tasks:
            results[task.id], passed = self._with_saves(task, passed[: len(task.checks)]), passed[len(task.checks) :]
        return results

    def _with_saves(self, task: Task, passed: Sequence[bool]) -> list[bool]:
        """Only the learner's own network can say what has been saved."""
        results = list(passed)
        for index, check in enumerate(task.checks):
            if isinstance(check, Saved) or (isinstance(check, Configured) and check.saved):
                results[index] = passed[index] and self._live[task.id][index]
        return results


def _but(tasks: Iterable[Task], left_out: Task) -> list[Task]:
    return [task for task in tasks if task is not left_out]


def _done(snapshot: Snapshot, tasks: Iterable[Task]) -> Snapshot:
    return snapshot.after(step for task in tasks for step in task.steps)


def _try(snapshot: Snapshot, checks: Sequence[Check]) -> list[bool]:
    with Network(snapshot.topology, snapshot.configs) as network:
        return [seen.passed for seen in observe(network, checks)]


def _in_force(node: Node) -> tuple[str, ...]:
    """An err-disabled port stays down until it is shut and enabled, and OSPF keeps its ID until it is cleared."""
    config = deepcopy(node.running)
    for port, reasons in node.held_down.items():
        if ERR_DISABLED in reasons:
            config.interfaces[port].shutdown = True
    for process, driver in ((config[Ospf].process, OspfDriver), (config[Ospfv3].process, Ospfv3Driver)):
        if process:
            in_use = node.live(driver).router_id()
            if in_use and in_use != (process.router_id or automatic_router_id(node)):
                process.router_id = in_use
    return tuple(config.lines(explicit=True))

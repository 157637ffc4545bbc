"""One running network, on which each wrong answer is applied and undone."""

from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy

from vector_app.network.emulator.errors import EmulatorError, Unavailable
from vector_app.network.emulator.network import Network
from vector_app.network.grading.observation import NEVER_SETTLED, observe
from vector_app.network.grading.wrong_answers.result import Configured
from vector_app.network.grading.wrong_answers.selection import Candidate
from vector_app.network.ios.live.interfaces import LiveInterfaces
from vector_app.network.lab.checks import Check
from vector_app.network.lab.lab import Lab


class Inconclusive(Exception):
    """Swapping configs cannot tell what this answer scores. It has to be typed into a network of its own."""


class Bench:
    """The solution goes in as a wrong answer does, so a check that fails on one and not the other tells them apart."""

    def __init__(self, lab: Lab, solved: Mapping[str, Configured]) -> None:
        self._lab, self._solved = lab, solved
        self._network: Network | None = None
        self._usable: list[Check] | None = None
        """The checks that pass on the solution's configs alone. Others need what was done too, such as a ping."""

    def close(self) -> None:
        if self._network:
            self._network.close()
            self._network = None

    def failed_check(self, candidate: Candidate) -> Check | None:
        """A check that fails with the answer in and passes again with it out, or None if every check passes."""
        try:
            return self._try(self._network or self._start(), candidate)
        except Unavailable:
            raise
        except EmulatorError as error:
            self.close()
            raise Inconclusive from error

    def _try(self, network: Network, candidate: Candidate) -> Check | None:
        _swap_in(network, candidate.changed)
        try:
            failed = self._first_failure(network, candidate)
        finally:
            _swap_in(network, {name: self._solved[name] for name in candidate.changed})
        if failed and not observe(network, [failed])[0].passed:
            # Something of this answer or an earlier one is left over, such as a disabled port.
            self.close()
            raise Inconclusive
        if not failed and self._usable != self._lab.checks:
            raise Inconclusive
        return failed

    def _first_failure(self, network: Network, candidate: Candidate) -> Check | None:
        for group in self._cheapest_first(candidate):
            for check, seen in zip(group, observe(network, group), strict=True):
                if seen.observed == NEVER_SETTLED.observed:
                    raise Inconclusive
                if not seen.passed:
                    return check
        return None

    def _cheapest_first(self, candidate: Candidate) -> Iterator[Sequence[Check]]:
        """Reading state is quick, a packet that is lost takes a timeout, and a cut cable two more settlings."""
        tasks = {edit.line.task for edit in candidate.answer.edits}
        own = [check for task in self._lab.tasks if task.id in tasks for check in task.checks]
        groups: dict[tuple[bool, bool, bool], list[Check]] = {}
        for check in self._usable or []:
            groups.setdefault((bool(check.cut), check.sends_packets, check not in own), []).append(check)
        for cost in sorted(groups):
            yield groups[cost]

    def _start(self) -> Network:
        network = self._network = Network(self._lab.topology, self._lab.configs)
        _swap_in(network, self._solved)
        if self._usable is None:
            checks = self._lab.checks
            self._usable = [check for check, seen in zip(checks, observe(network, checks), strict=True) if seen.passed]
        network.settle()
        return network


def _swap_in(network: Network, devices: Mapping[str, Configured]) -> None:
    with network.lock:
        for name, configured in devices.items():
            node = network.nodes[name]
            node.running = deepcopy(configured.running)
            node.startup = list(configured.startup) if configured.startup else None
            node.commit()
        # A learner who typed only this answer would have no ARP entry from another.
        for node in network.nodes.values():
            if node.definition.has_console:
                node.live(LiveInterfaces).forget_neighbours()

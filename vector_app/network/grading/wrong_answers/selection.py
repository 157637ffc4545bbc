"""Chooses the changes that are worth running: each leaves the devices as no other does, and draws no error."""

import hashlib
import random
from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from vector_app.network.grading.wrong_answers.answer import Answer
from vector_app.network.grading.wrong_answers.making import changes, tasks_left_out
from vector_app.network.grading.wrong_answers.result import Configured, configure, differences
from vector_app.network.grading.wrong_answers.script import read_script
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.tasks import Step

MOST_ANSWERS = 400
MOST_ANSWERS_TIMES_DEVICES = 4000
"""A larger network takes longer to settle, so fewer are tried on it."""


@dataclass(frozen=True)
class Candidate:
    answer: Answer
    steps: Sequence[Step]
    changed: Mapping[str, Configured]
    """The devices that it leaves otherwise than the solution does."""


class Selection:
    """The same lab always gives the same candidates, in the same order. Each task left out is always among them."""

    def __init__(self, lab: Lab, most: int | None = None) -> None:
        self._lab, self.script = lab, read_script(lab)
        consoles = [device.name for device in lab.topology.devices if device.has_console]
        self.solved = configure(lab, lab.solution, consoles)
        self.candidates = [self._worked_out(answer) for answer in tasks_left_out(self.script)]
        self.sampled_from: int | None = None
        """How many changes there were to choose from, if some were never looked at."""
        self._choose(min(most or MOST_ANSWERS, MOST_ANSWERS_TIMES_DEVICES // len(lab.topology.devices)))

    def fingerprint(self) -> str:
        described = "\n".join(f"{each.answer.task} {each.answer}" for each in self.candidates)
        return hashlib.sha256(described.encode()).hexdigest()

    def _choose(self, most: int) -> None:
        answers = list(changes(self.script, self._lab.topology))
        left_out = {_identity(candidate) for candidate in self.candidates}
        chosen: dict[Hashable, int] = {}
        for index in _fair_order(answers, self._lab.seed):
            candidate = self._worked_out(answers[index])
            identity = _identity(candidate)
            if not candidate.changed or self._is_refused(candidate) or identity in left_out:
                continue
            if identity not in chosen and len(self.candidates) + len(chosen) >= most:
                self.sampled_from = len(answers)
                break
            # Of changes that come to the same, the first has the plainest name.
            chosen[identity] = min(index, chosen.get(identity, index))
        self.candidates += [self._worked_out(answers[index]) for index in sorted(chosen.values())]

    def _worked_out(self, answer: Answer) -> Candidate:
        steps = answer.steps(self.script)
        changed = {}
        for name, configured in configure(self._lab, steps, answer.devices).items():
            if any(differences(self.solved[name], configured)):
                changed[name] = configured
        return Candidate(answer, steps, changed)

    def _is_refused(self, candidate: Candidate) -> bool:
        """A learner who sees an error types the line again."""
        return any(configured.refused > self.solved[name].refused for name, configured in candidate.changed.items())


def _identity(candidate: Candidate) -> Hashable:
    return frozenset((name, each.lines, each.startup) for name, each in candidate.changed.items())


def _fair_order(answers: Sequence[Answer], seed: int) -> list[int]:
    """Shuffled, and then dealt so that any first part has its share of each task and each kind of mistake."""
    indexes = list(range(len(answers)))
    random.Random(seed).shuffle(indexes)
    piles = defaultdict(list)
    for index in indexes:
        piles[answers[index].task, answers[index].mistake].append(index)
    return [index for layer in zip_longest(*piles.values()) for index in layer if index is not None]

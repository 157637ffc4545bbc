"""Whether a changed answer is right too. It reads the guide and the configs, and never the checks.

Whatever it cannot show to be right is wrong.
"""

import re
from collections.abc import Mapping, Sequence
from ipaddress import IPv4Address

from vector_app.network.grading.contract import told
from vector_app.network.grading.wrong_answers.answer import TASK_LEFT_OUT, Answer, Value, say
from vector_app.network.grading.wrong_answers.effects import EFFECTS, NETWORK_EFFECTS
from vector_app.network.grading.wrong_answers.result import Configured, Difference, differences
from vector_app.network.grading.wrong_answers.rules import Excuse, choice_of, rules
from vector_app.network.grading.wrong_answers.script import Line
from vector_app.network.grading.wrong_answers.selection import Candidate
from vector_app.network.grading.wrong_answers.values import Kind, kind_of
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.mentions import addresses_in, names

CAN_BE_OPEN = (Kind.NUMBER, Kind.NAME, Kind.PASSWORD)
"""A mask, an interface or a description follows from the text even where the text does not spell it out."""

_PUT_TOGETHER = re.compile(r"\d[,.:-]\d")
"""A list of VLANs, or an IS-IS NET, is made of values that the text gives one by one."""


class Oracle:
    def __init__(self, lab: Lab, script: Sequence[Line], solved: Mapping[str, Configured]) -> None:
        self._lab, self._script, self._solved = lab, script, solved
        self._tasks = {task.id: task for task in lab.tasks}
        self._told = {task.id: told(lab, task) for task in lab.tasks}

    def excuse(self, candidate: Candidate) -> str:
        """Why the answer is right if it scores 100, or nothing."""
        answer = candidate.answer
        if self._takes_a_choice(answer):
            return say("never_told", value=answer.values[0].text)
        if self._is_another_plan(answer):
            return say("another_plan")
        return " ".join(dict.fromkeys(f"{each.reason} ({each.name})" for each in self._excuses(candidate)))

    def must_score_100(self, candidate: Candidate) -> bool:
        """Whether it is right whatever the network makes of it."""
        if self._takes_a_choice(candidate.answer):
            return all(map(_is_label, candidate.answer.values))
        excuses = self._excuses(candidate)
        return bool(excuses) and all(each.is_certain for each in excuses)

    def _excuses(self, candidate: Candidate) -> list[Excuse]:
        """One for each line by which its configs differ from the solution's, or none at all."""
        if candidate.answer.mistake == TASK_LEFT_OUT:
            return []
        excuses = []
        for name, answered in candidate.changed.items():
            for difference in differences(self._solved[name], answered):
                excuse = self._excuse_for(difference, name, candidate)
                if not excuse:
                    return []
                excuses.append(excuse)
        return excuses

    def _takes_a_choice(self, answer: Answer) -> bool:
        """Whether it only makes up a value where the learner was told none. A name must change wherever it is used."""
        if not answer.values or not all(map(self._is_open, answer.values)):
            return False
        value = answer.values[0]
        is_name = _is_label(value) or kind_of(value) is Kind.NAME
        return not (is_name and self._is_still_used(value, answer))

    def _is_another_plan(self, answer: Answer) -> bool:
        """Whether an address that the learner chooses moves, wherever it is used, to a free one of its subnet."""
        old = answer.values[0].text.partition("/")[0] if answer.values else ""
        addresses = {str(choice.address.ip): choice for choice in self._lab.choices}
        if old not in addresses or f"{addresses[old].device} takes " in self._guide(answer.task):
            return False
        subnet, edited = addresses[old].address.network, {edit.line for edit in answer.edits}
        if any(names(line.text, old) for line in self._script if line not in edited):
            return False
        before = {each for edit in answer.edits for each in addresses_in(edit.line.text)}
        after = {each for edit in answer.edits for line in edit.becomes for each in addresses_in(line)}
        new = after - before
        return bool(new) and all(
            str(ip) not in addresses and subnet[0] < IPv4Address(ip) < subnet[-1] and length in (None, subnet.prefixlen)
            for ip, length in new
        )

    def _is_still_used(self, value: Value, answer: Answer) -> bool:
        choice, edited = choice_of(value), {edit.line for edit in answer.edits}
        for device in answer.devices:
            unedited = [line.text for line in self._script if line.device == device and line not in edited]
            for line in [*self._lab.configs.get(device, []), *unedited]:
                if choice and value.text.isdigit():
                    # A number may stand for something else in another line. A name hardly does.
                    found = choice.line.fullmatch(line.strip())
                    if found and found[1] == value.text:
                        return True
                elif names(line, value.text):
                    return True
        return False

    def _is_open(self, value: Value) -> bool:
        if value.line.removes:
            return False
        choice = choice_of(value)
        if choice:
            stated = choice.stated_by.replace("VALUE", rf"`?{re.escape(value.text)}\b")
            return not re.search(stated, self._guide(value.line.task), re.IGNORECASE)
        kind, given = kind_of(value), self._told[value.line.task]
        if kind is Kind.ADDRESS:
            return not given.implies(value.text)
        return kind in CAN_BE_OPEN and value.text not in given and not _PUT_TOGETHER.search(value.text)

    def _excuse_for(self, difference: Difference, device: str, candidate: Candidate) -> Excuse | None:
        for excuse in rules().excuses:
            lines = excuse.extra if difference.is_extra else excuse.missing
            if not (lines and lines.fullmatch(difference.line) and excuse.under.fullmatch(difference.under)):
                continue
            if self._text_allows(excuse, candidate.answer) and self._comes_to_the_same(excuse, device, candidate):
                return excuse
        return None

    def _text_allows(self, excuse: Excuse, answer: Answer) -> bool:
        for task_id in {edit.line.task for edit in answer.edits}:
            task = self._tasks[task_id]
            if (excuse.tickets_only and not task.fault) or not excuse.when.search(task.goal):
                return False
            if excuse.unless and excuse.unless.search(self._guide(task_id)):
                return False
        return True

    def _comes_to_the_same(self, excuse: Excuse, device: str, candidate: Candidate) -> bool:
        solved = {name: each.running for name, each in self._solved.items()}
        answered = solved | {name: each.running for name, each in candidate.changed.items()}
        if excuse.same and not EFFECTS[excuse.same](solved[device], answered[device]):
            return False
        return not excuse.same_overall or NETWORK_EFFECTS[excuse.same_overall](solved, answered)

    def _guide(self, task_id: str) -> str:
        """Its words up to a task. Tickets are read all at once."""
        tasks, task = self._lab.tasks, self._tasks[task_id]
        read = tasks if task.fault else tasks[: tasks.index(task) + 1]
        return "\n".join([self._lab.scenario, *self._lab.preconfigured, *(each.goal for each in read)])


def _is_label(value: Value) -> bool:
    choice = choice_of(value)
    return choice.is_label if choice else False

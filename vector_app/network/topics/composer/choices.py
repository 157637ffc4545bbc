"""Where the learner makes the addressing plan, the rest of the lab follows theirs, and names no address of its own."""

import re
from collections.abc import Iterator, Sequence

from vector_app.network.lab.checks import Check
from vector_app.network.lab.checks.subnetting import PlannedAddress
from vector_app.network.lab.choices import Choice, in_words, mentioned
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.mentions import addresses_in
from vector_app.network.lab.tasks import Task

_CODE = re.compile(r"`[0-9./]+`")


def following_the_plan(lab: Lab) -> Lab:
    choices = lab.choices
    if not choices:
        return lab
    changes = {
        "scenario": _reworded(lab.scenario, choices),
        "preconfigured": [_reworded(text, choices) for text in lab.preconfigured],
        "mistakes": [_reworded(text, choices) for text in lab.mistakes],
        "tasks": [_task(task, choices) for task in lab.tasks],
        "baseline": [_check(check, choices) for check in lab.baseline],
    }
    return lab.model_copy(update=changes)


def can_follow_the_plan(lab: Lab) -> bool:
    """Not if a starting config holds a part of it, or a goal or check what was derived from it, such as a summary."""
    choices = lab.choices
    blocks = {check.block for check in lab.checks if isinstance(check, PlannedAddress)}
    whole = {(block.network_address, length) for block in blocks for length in (None, block.prefixlen)}
    for text in _fixed_texts(lab, choices):
        for ip, length in addresses_in(text):
            if (ip, length) not in whole and any(ip in choice.address.network for choice in choices):
                return False
    return not any(mentioned(line, choices) for lines in lab.configs.values() for line in lines)


def _fixed_texts(lab: Lab, choices: Sequence[Choice]) -> Iterator[str]:
    for lines in lab.configs.values():
        yield from lines
    for task in lab.tasks:
        yield in_words(task.goal, choices)
    for check in lab.checks:
        if not isinstance(check, PlannedAddress):
            yield in_words(check.model_dump_json(), choices)


def _task(task: Task, choices: Sequence[Choice]) -> Task:
    words = {part: _reworded(getattr(task, part), choices) for part in ("title", "goal", "why", "hint")}
    verify = [step.model_copy(update={"note": _reworded(step.note, choices)}) for step in task.verify]
    checks = [_check(check, choices) for check in task.checks]
    return task.model_copy(update={**words, "verify": verify, "checks": checks})


def _check(check: Check, choices: Sequence[Choice]) -> Check:
    if isinstance(check, PlannedAddress):
        return check
    follows = mentioned(check.model_dump_json(exclude={"follows"}), choices)
    return check.model_copy(update={"follows": tuple(follows)})


def _reworded(text: str, choices: Sequence[Choice]) -> str:
    bare = _CODE.sub(lambda span: span[0].strip("`") if mentioned(span[0], choices) else span[0], text)
    return in_words(bare, choices)

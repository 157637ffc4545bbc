"""What is known of each subject, from `data/subjects/`: its classic mistakes, and its other right answers.

Each pattern is a regular expression that ignores case. One for a line must match all of it, keywords spelt out.
"""

import re
from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator

from vector_app.language.data_files import read_yaml
from vector_app.network.grading.wrong_answers.answer import Value
from vector_app.network.grading.wrong_answers.values import words_before
from vector_app.network.lab.record import Record

FOLDER = Path(__file__).parent / "data" / "subjects"

Pattern = Annotated[re.Pattern[str], BeforeValidator(lambda text: re.compile(text, re.IGNORECASE))]
ANYWHERE = re.compile(".*")


class Mistake(Record):
    """It is tried on each line that matches, and on all of them at once."""

    name: str
    line: Pattern
    becomes: list[str]
    r"""The lines that are typed instead. `\1` is the pattern's first group, and `\g<0>` the whole line."""
    under: Pattern = ANYWHERE


class Choice(Record):
    """Says when a value is the learner's to choose, where looking for it in the text would mislead."""

    name: str
    line: Pattern
    """Its first group is the value."""
    stated_by: str
    """Words of the guide that take the choice away, with VALUE for the value. Empty if it is never a choice."""
    is_label: bool = False
    """Whether it only names something, so that changing it everywhere must cost nothing."""


class Excuse(Record):
    """A way in which a finished config may differ from the solution's, and be right."""

    name: str
    reason: str
    under: Pattern = ANYWHERE
    missing: Pattern | None = None
    """Lines of the solution's config that the answer's may lack."""
    extra: Pattern | None = None
    """Lines that only the answer's config may have."""
    same: str = ""
    """One of `effects.EFFECTS`, which must come out the same for the answer as for the solution."""
    same_overall: str = ""
    """Likewise, one of `effects.NETWORK_EFFECTS`."""
    when: Pattern = ANYWHERE
    """Words that the task's goal must have."""
    unless: Pattern | None = None
    """Words that the guide, up to that task, must not have."""
    tickets_only: bool = False
    """Whether it holds only for the fix of a ticket, which asks for an outcome and names no method."""
    is_certain: bool = False
    """Whether such an answer must score 100. Otherwise it is right only if the checks find that it works."""


class Rules(Record):
    mistakes: list[Mistake] = []
    choices: list[Choice] = []
    excuses: list[Excuse] = []


@cache
def rules() -> Rules:
    """Those of every subject."""
    found = Rules()
    for path in sorted(FOLDER.glob("*.yaml")):
        subject = Rules.model_validate(read_yaml(path))
        found = Rules.model_construct(
            mistakes=found.mistakes + subject.mistakes,
            choices=found.choices + subject.choices,
            excuses=found.excuses + subject.excuses,
        )
    return found


def choice_of(value: Value) -> Choice | None:
    for choice in rules().choices:
        found = choice.line.fullmatch(value.line.text)
        if found and value.line.text[: found.start(1)].strip() == words_before(value):
            return choice
    return None

"""Which subject a statement belongs to, and how it reads in words. Both are in subjects.yaml."""

import re
from functools import cache
from importlib.resources import files

import yaml

from vector_app.network.formats.pairs.statements import Statement
from vector_app.network.formats.rendering import code, plain
from vector_app.network.lab.record import Record
from vector_app.network.lab.spec import TopicId

_LIST = re.compile(r"ip access-list \w+ (\S+)")
_USES_LIST = r"(?:source list|access-class|access-group|match ip address|distribute-list)(?: \S+)*? {}(?: |$)"


class Rules(Record):
    under: str = ".*"
    """The headings that these apply to, and under."""
    says: dict[str, str]
    """For each pattern, its words, in which {0} is the first group as text and {code[0]} the same as code."""
    is_config: bool = False
    """Whether the lines are the point, so that only the config can show that they are there."""


class Subject(Record):
    id: str
    title: str
    hint: str
    topic: TopicId | None = None
    verify: str = ""
    stands_alone: bool = False
    """Whether nothing else can depend on it, so that it may be left out when nothing shows its effect."""
    rules: list[Rules]

    def match(self, statement: Statement) -> tuple[Rules, str] | None:
        for rules in self.rules:
            if re.fullmatch(rules.under, statement.block, re.DOTALL):
                for pattern, words in rules.says.items():
                    if found := re.fullmatch(pattern, statement.text, re.DOTALL):
                        values = [" ".join(value.split()) for value in found.groups("")]
                        return rules, words.format(*map(plain, values), code=[*map(code, values)])
        return None


@cache
def subjects() -> list[Subject]:
    """In the order of their tasks. The last one takes any statement."""
    text = files(__package__).joinpath("subjects.yaml").read_text(encoding="utf-8")
    return [Subject.model_validate(each) for each in yaml.load(text, yaml.CSafeLoader)]


def subject_of(statement: Statement, config: list[Statement]) -> Subject:
    """An access list goes with what uses it in `config`."""
    if named := _LIST.fullmatch(statement.block):
        uses = re.compile(_USES_LIST.format(re.escape(named[1])))
        statement = next((each for each in config if uses.search(each.text)), statement)
    return _lookup(statement)[0]


def is_about_config(statement: Statement) -> bool:
    return _lookup(statement)[1].is_config


def in_words(statement: Statement) -> str:
    return statement.words or _lookup(statement)[2]


def has_own_words(statement: Statement) -> bool:
    return code(statement.text) not in in_words(statement)


def _lookup(statement: Statement) -> tuple[Subject, Rules, str]:
    return next((subject, *found) for subject in subjects() if (found := subject.match(statement)))

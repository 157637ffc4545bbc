"""Matches a typed line against a mode's commands, as IOS does, and answers `?` and Tab from the same tables."""

import inspect
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from vector_app.network.ios.patterns import END, Token, compile_pattern

HELP: dict[str, str] = {}
LINES_REMEMBERED = 1024


def explain(words: dict[str, str]) -> None:
    """Help for keywords that several commands share. A key may begin with the keyword before: `ip route`.

    Any other keyword is explained by its command's docstring.
    """
    HELP.update(words)


class Support(Enum):
    EMULATED = auto()
    KEPT = auto()
    NOT_EMULATED = auto()


@dataclass(frozen=True, eq=False)
class Command:
    pattern: str
    handler: Callable[..., Any]
    help: str
    support: Support = Support.EMULATED

    @cached_property
    def parameters(self) -> frozenset[str]:
        return frozenset(inspect.signature(self.handler).parameters) - {"console"}

    @cached_property
    def flags(self) -> frozenset[str]:
        """The parameters that a keyword sets by being typed."""
        parameters = inspect.signature(self.handler).parameters
        return frozenset(name for name, parameter in parameters.items() if parameter.annotation in (bool, bool | None))


class Taken(NamedTuple):
    token: Token
    text: str
    value: Any


@dataclass(frozen=True)
class Match:
    """A path through one command's pattern, as far as the words so far go."""

    command: Command
    taken: tuple[Taken, ...]
    expected: list[Token]

    @property
    def text(self) -> str:
        """The line with its keywords spelt out."""
        return " ".join(taken.text for taken in self.taken)

    @property
    def keywords(self) -> list[str]:
        return [taken.text for taken in self.taken if taken.token.keyword]

    @property
    def has_taken_rest(self) -> bool:
        argument = self.taken[-1].token.argument if self.taken else None
        return bool(argument and argument.takes_rest)

    @cached_property
    def arguments(self) -> dict[str, Any]:
        """What the handler asks for by name, of the arguments, the keywords and this `match` itself."""
        values: dict[str, Any] = {"match": self}
        values |= dict.fromkeys(self.command.flags & {word.lower().replace("-", "_") for word in self.keywords}, True)
        named: dict[str, Any] = {}
        for token, _, value in self.taken:
            if token.repeats:
                value = (*named.get(token.name, ()), value)
            elif token.argument and token.argument.combine:
                value = token.argument.combine(named[token.name], value)
            named[token.name] = value
        return {name: value for name, value in (values | named).items() if name in self.command.parameters}

    @property
    def rank(self) -> tuple[int, list[int]]:
        """A real command beats a catch-all, a keyword an argument, and a typed argument free text."""
        kinds = [token.argument.looseness if token.argument else 0 for token, _, _ in self.taken]
        return self.command.support is Support.NOT_EMULATED and self.has_taken_rest, kinds


class Mistake(Enum):
    AMBIGUOUS = auto()
    INCOMPLETE = auto()
    INVALID = auto()


class NoMatch(Exception):
    def __init__(self, mistake: Mistake, column: int) -> None:
        self.mistake, self.column = mistake, column


class Grammar:
    def __init__(self, commands: list[Command]) -> None:
        self._start = [Match(command, (), compile_pattern(command.pattern)) for command in commands]
        # A lab's lines are typed many times over as it is composed, proven and printed. Parsed values are immutable.
        self._outcome = lru_cache(LINES_REMEMBERED)(self._try)

    def parse(self, line: str) -> Match:
        outcome = self._outcome(line)
        if isinstance(outcome, Match):
            return outcome
        raise NoMatch(*outcome)

    def _try(self, line: str) -> Match | tuple[Mistake, int]:
        """A mistake is returned so that it is remembered too: a global command fails in each sub-mode first."""
        try:
            complete = [match for match in self._follow(line) if END in match.expected]
        except NoMatch as failure:
            return failure.mistake, failure.column
        return min(complete, key=lambda match: match.rank) if complete else (Mistake.INCOMPLETE, len(line))

    def options(self, line: str) -> dict[str, str]:
        """What may be typed at the end of `line`, each with its help. A word under way narrows it to keywords."""
        done, _, partial = line.rpartition(" ")
        arguments: dict[str, str] = {}
        keywords: dict[str, str] = {}
        ending: dict[str, str] = {}
        for match in sorted(self._follow(done), key=lambda match: match.command.support.value):
            for token in match.expected:
                if token.keyword and token.keyword.lower().startswith(partial.lower()):
                    keywords.setdefault(token.keyword, _explain(match, token.keyword))
                elif token is END and not partial:
                    ending["<cr>"] = ""
                elif token.argument and token.argument.label and not partial:
                    name = token.name.replace("_", " ").capitalize()
                    arguments.setdefault(token.argument.label, token.argument.help or name)
        return arguments | dict(sorted(keywords.items(), key=lambda item: item[0].lower())) | ending

    def _follow(self, line: str) -> list[Match]:
        matches = self._start
        for word in re.finditer(r"\S+", line):
            by_keyword = _by_keyword(matches, word[0])
            matches = list(_by_argument(matches, word[0], line[word.start() :]))
            if len(by_keyword) == 1:
                matches += by_keyword.popitem()[1]
            elif by_keyword and all(match.command.support is Support.NOT_EMULATED for match in matches):
                raise NoMatch(Mistake.AMBIGUOUS, word.start())
            if not matches:
                raise NoMatch(Mistake.INVALID, word.start())
        return matches


def _by_keyword(matches: list[Match], word: str) -> dict[str, list[Match]]:
    """The ways on for each keyword that the word could be short for. A keyword typed whole stands alone."""
    word = word.lower()
    found: dict[str, list[Match]] = {}
    for match in matches:
        for token in match.expected:
            if (keyword := token.keyword.lower()).startswith(word):
                taken = (*match.taken, Taken(token, token.keyword, token.keyword))
                found.setdefault(keyword, []).append(Match(match.command, taken, token.following))
    if word in found:
        return {word: found[word]}
    # A keyword that is only there to be refused never makes an abbreviation ambiguous.
    usable = {
        keyword: ways
        for keyword, ways in found.items()
        if any(way.command.support is not Support.NOT_EMULATED for way in ways)
    }
    return usable or found


def _by_argument(matches: list[Match], word: str, rest: str) -> Iterator[Match]:
    for match in matches:
        if match.has_taken_rest:
            yield match
        for token in match.expected:
            if token.argument:
                text = rest if token.argument.takes_rest else word
                try:
                    value = token.argument.parse(text)
                except ValueError:
                    continue
                yield Match(match.command, (*match.taken, Taken(token, text, value)), token.following)


def _explain(match: Match, keyword: str) -> str:
    if match.command.support is Support.NOT_EMULATED:
        return match.command.help
    before = match.keywords[-1] if match.keywords else ""
    return HELP.get(f"{before} {keyword}") or HELP.get(keyword) or match.command.help

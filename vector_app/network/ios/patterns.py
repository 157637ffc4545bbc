"""Compiles a command pattern into a graph of tokens.

keyword             matched by any unique prefix; sets the handler's `keyword: bool`, if it has one
<name:type>         an argument: a type from `arguments`, or a range such as 1-255
[a b|c]  {a b|c}    an optional choice, and a required one
name={a|b}          passes the chosen keyword as `name`
<name:type>...      one or more, passed as a tuple
[a|b]...            a choice that may be made again and again
"""

import re
from dataclasses import dataclass, field
from functools import cache

from vector_app.network.ios.arguments import ARGUMENTS, MACROS, Argument, number

_LEXEME = re.compile(r"<[^>]+>|\w+=\{|\.\.\.|[\[\]{}|]|[^\s\[\]{}|]+")


@dataclass(eq=False)
class Token:
    keyword: str = ""
    argument: Argument | None = None
    name: str = ""
    repeats: bool = False
    following: list["Token"] = field(default_factory=list)


END = Token()


@dataclass
class _Fragment:
    first: list[Token]
    last: list[Token]
    optional: bool


@cache
def compile_pattern(pattern: str) -> list[Token]:
    """The tokens that can start the command. Each complete path through them leads to END.

    Every mode and kind of device that has the command shares them.
    """
    expanded = re.sub(r"<(\w+):([\w-]+)>", lambda found: MACROS.get(found[2], found[0]).replace("$", found[1]), pattern)
    whole = _sequence(_LEXEME.findall(expanded)[::-1], "")
    for token in whole.last:
        token.following.append(END)
    return whole.first


def _sequence(lexemes: list[str], name: str) -> _Fragment:
    whole = _Fragment([], [], optional=True)
    while lexemes and lexemes[-1] not in ("]", "}", "|"):
        part = _item(lexemes, name)
        for token in whole.last:
            token.following += part.first
        whole = _Fragment(
            first=whole.first + part.first if whole.optional else whole.first,
            last=whole.last + part.last if part.optional else part.last,
            optional=whole.optional and part.optional,
        )
    return whole


def _item(lexemes: list[str], name: str) -> _Fragment:
    lexeme = lexemes.pop()
    if lexeme[-1] in "[{":
        part = _choice(lexemes, lexeme[:-2] or name, optional=lexeme == "[")
    else:
        token = _argument(lexeme) if lexeme[0] == "<" else Token(keyword=lexeme, name=name)
        part = _Fragment([token], [token], optional=False)
    if lexemes and lexemes[-1] == "...":
        lexemes.pop()
        for token in part.last:
            token.repeats = lexeme[0] == "<"
            token.following += part.first
    return part


def _choice(lexemes: list[str], name: str, *, optional: bool) -> _Fragment:
    options = [_sequence(lexemes, name)]
    while lexemes.pop() == "|":
        options.append(_sequence(lexemes, name))
    return _Fragment(
        first=[token for option in options for token in option.first],
        last=[token for option in options for token in option.last],
        optional=optional or any(option.optional for option in options),
    )


def _argument(lexeme: str) -> Token:
    name, kind = lexeme[1:-1].split(":")
    bounds = re.fullmatch(r"(\d+)-(\d+)", kind)
    return Token(argument=number(int(bounds[1]), int(bounds[2])) if bounds else ARGUMENTS[kind], name=name)

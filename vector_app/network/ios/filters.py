"""What may follow `|` after a `show` command."""

from collections.abc import Callable, Iterator

import re2

from vector_app.network.ios.errors import Rejected
from vector_app.network.ios.modes import FILTER

Filter = Callable[[list[str]], list[str]]


def finder(expression: str) -> Callable[[str], bool]:
    """RE2 takes linear time, so no expression can stall a server that a class shares."""
    options = re2.Options()
    options.log_errors = False
    try:
        # In IOS an underscore matches any delimiter.
        compiled = re2.compile(expression.replace("_", "(?:^|$|[ ,{}()_])"), options)
    except re2.error:
        raise Rejected("% Failed to compile regular expression.") from None
    return lambda line: compiled.search(line) is not None


@FILTER.command("include <expression:line>")
def include(expression: str) -> Filter:
    """Include lines that match."""
    found = finder(expression)
    return lambda lines: [line for line in lines if found(line)]


@FILTER.command("exclude <expression:line>")
def exclude(expression: str) -> Filter:
    """Exclude lines that match."""
    found = finder(expression)
    return lambda lines: [line for line in lines if not found(line)]


@FILTER.command("begin <expression:line>")
def begin(expression: str) -> Filter:
    """Begin with the line that matches."""
    found = finder(expression)
    return lambda lines: next((lines[index:] for index, line in enumerate(lines) if found(line)), [])


@FILTER.command("count <expression:line>")
def count(expression: str) -> Filter:
    """Count the lines that match."""
    found = finder(expression)
    return lambda lines: [f"Number of lines which match regexp = {sum(map(found, lines))}"]


@FILTER.command("section <expression:line>")
def section(expression: str) -> Filter:
    """Include lines that match, with the lines indented under them."""
    found = finder(expression)

    def sections(lines: list[str]) -> Iterator[str]:
        inside: int | None = None
        for line in lines:
            indent = len(line) - len(line.lstrip())
            if inside is None or indent <= inside:
                inside = indent if found(line) else None
            if inside is not None:
                yield line

    return lambda lines: list(sections(lines))

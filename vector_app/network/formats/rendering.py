"""The templates, and the filters that keep people's text from being read as markup."""

import re

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape

from vector_app.language.sentences import listed
from vector_app.network.lab import ports

_MARKUP = re.compile(r"[\\`*\[\]<>|~$#]|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])")
_CODE_OR_TAG = re.compile(r"\\[\\`<]|(?<!`)(`{1,16})(?!`)(?:(?!\n\s*\n).)+?(?<!`)\1(?!`)|(?P<tag><)", re.DOTALL)
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f]")


def one_line(text: object) -> str:
    return "".join(filter(str.isprintable, " ".join(str(text).split())))


def plain(text: object) -> str:
    """Text that shows as typed in a Markdown heading, paragraph or table cell."""
    return _MARKUP.sub(r"\\\g<0>", one_line(text))


def prose(markdown: str) -> str:
    """An author's Markdown. `<next-hop>` outside code is text, not an HTML tag."""
    return _CODE_OR_TAG.sub(lambda match: r"\<" if match["tag"] else match[0], _carets(markdown).strip())


def code(text: str) -> str:
    ticks = _backticks(text, at_least=1)
    padding = " " if "`" in text or text != text.strip() else ""
    return f"{ticks}{padding}{_carets(text)}{padding}{ticks}".replace("\n", " ")


def fenced(text: str, language: str = "text") -> str:
    fence = _backticks(text, at_least=3)
    return f"{fence}{language}\n{_carets(text)}\n{fence}"


def _backticks(text: str, at_least: int) -> str:
    return "`" * max([at_least, *(len(run) + 1 for run in re.findall("`+", text))])


def _carets(text: str) -> str:
    """A control character as IOS prints it, such as `^C`."""
    return _CONTROL.sub(lambda match: f"^{chr(ord(match[0]) ^ 0x40)}", text)


TEMPLATES = Environment(
    loader=PackageLoader(__package__),
    autoescape=select_autoescape(["svg", "html"], default_for_string=False),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
    auto_reload=False,
)
TEMPLATES.filters |= {
    "one_line": one_line,
    "plain": plain,
    "prose": prose,
    "code": code,
    "fenced": fenced,
    "listed": listed,
    "short": ports.short,
    "px": round,
}

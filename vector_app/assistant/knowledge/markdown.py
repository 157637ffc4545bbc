"""Markdown and plain text, as passages."""

import re

from markdown_it import MarkdownIt

from vector_app.assistant.knowledge.sections import Outline, Section

_BLOCKS = MarkdownIt("js-default").disable("inline")
_INLINE = MarkdownIt("js-default")
_NEWLINE = re.compile(r"\r\n?")
_FRONT_MATTER = re.compile(r"\A---\n(\w[\w-]*:.*?)\n---\n", re.DOTALL)


def read_markdown(text: str) -> list[Section]:
    # The closing rule of front matter would otherwise make a heading of it.
    text = _FRONT_MATTER.sub(r"\1\n\n", _NEWLINE.sub("\n", text))
    lines, tokens, outline = text.split("\n"), _BLOCKS.parse(text), Outline()
    for place, token in enumerate(tokens):
        if token.level or not token.map or token.type == "hr":
            continue
        own = lines[slice(*token.map)]
        if token.type == "heading_open":
            outline.heading(int(token.tag[1]), _words(tokens[place + 1].content))
        elif token.type == "table_open":
            outline.rows("\n".join(own[:2]), own[2:])
        elif token.type == "fence":
            outline.rows(own[0], token.content.splitlines(), token.markup)
        else:
            outline.block("\n".join(own))
    return outline.passages()


def read_text(text: str) -> list[Section]:
    """It has no headings, since `#` begins a comment or ends a prompt. A form feed starts a page."""
    pages, outline = _NEWLINE.sub("\n", text).split("\f"), Outline()
    for number, page in enumerate(pages, start=1):
        if len(pages) > 1:
            outline.turn_to(number)
        for paragraph in re.split(r"\n[ \t]*\n", page):
            outline.block(paragraph)
    return outline.passages()


def _words(heading: str) -> str:
    parts = _INLINE.parseInline(heading)[0].children or []
    return "".join(" " if part.type == "softbreak" else part.content for part in parts)

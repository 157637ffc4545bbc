"""A CML lab's notes, which mix Markdown and HTML, as Markdown alone."""

import re

from bs4 import ParserRejectedMarkup
from markdown_it import MarkdownIt
from markdownify import markdownify

LONGEST_CONVERTED = 100_000
MOST_LIST_ITEMS = 2000
"""To number an item, the converter counts all those before it."""

_MIXED = MarkdownIt("commonmark").enable("table")
_TAG = re.compile(r"<(p|b|i|br|em|strong|pre|code|mark|span|div|ul|ol|h[1-6]|table|details|html|a)[\s/>]", re.I)
_HEAD = re.compile(r"<(style|script|title)\b[^<]*</\1>", re.IGNORECASE)


def as_markdown(notes: str) -> str:
    """Notes that cannot be converted stay as they are."""
    if len(notes) > LONGEST_CONVERTED or not _TAG.search(notes):
        return notes
    tokens = [token for block in _MIXED.parse(notes) for token in (block, *(block.children or ()))]
    if not any(token.type.startswith("html") and _TAG.search(token.content) for token in tokens):
        return notes
    # A page of HTML is not Markdown: its indented lines would be taken for code.
    is_page = notes.lstrip().lower().startswith(("<!doctype", "<html"))
    html = _HEAD.sub("", notes) if is_page else _MIXED.render(_HEAD.sub("", notes))
    if html.lower().count("<li") > MOST_LIST_ITEMS:
        return notes
    try:
        markdown = markdownify(html, heading_style="atx", bullets="-").strip()
    except (ParserRejectedMarkup, RecursionError, ValueError):
        return notes
    return markdown if len(markdown) <= 2 * LONGEST_CONVERTED else notes

"""Markdown as HTML that is safe in a page: raw HTML stays text, images are off, and a script is no link."""

from markdown_it import MarkdownIt

_MARKDOWN = MarkdownIt("js-default").disable("image")


def to_html(markdown: str) -> str:
    html: str = _MARKDOWN.render(markdown)
    return html

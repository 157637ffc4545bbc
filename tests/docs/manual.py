"""The manual's pages, read as Markdown."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from markdown_it import MarkdownIt

ROOT = Path(__file__).resolve().parents[2]

CANNOT_RUN = {
    "it installs, builds or needs root": r"\b(make|sudo|docker|pip|npm) ",
    "it runs the tests or the benchmarks": r"\bpytest\b|python -m (benchmarks|fuzz)",
    "it starts a server of its own": r"vector-labs (up|web|worker|beat|runner|sshd)\b",
    "it asks for a password at a terminal": r"\bchangepassword\b",
    "it needs a real model": r"\bANTHROPIC_API_KEY=",
}
TESTED_ELSEWHERE = {"docs/deploying.md", "examples/README.md"}


@dataclass(frozen=True)
class Block:
    language: str
    text: str

    @property
    def can_run(self):
        """Python with no imports is an excerpt from a module."""
        if self.language == "python":
            return self.text.startswith(("import ", "from "))
        commands = re.sub(r"\s#.*", "", self.text)
        return self.language == "sh" and not any(re.search(rule, commands) for rule in CANNOT_RUN.values())

    @property
    def file_name(self):
        """A YAML block that starts with `# name.yaml` is a file that the reader saves."""
        named = self.language == "yaml" and re.match(r"# (\S+\.yaml)\n", self.text)
        return named[1] if named else None


@dataclass(frozen=True)
class Page:
    path: Path

    def __str__(self):
        return str(self.path.relative_to(ROOT))

    @cached_property
    def text(self):
        return self.path.read_text()

    @cached_property
    def _tokens(self):
        return MarkdownIt("js-default").parse(self.text)

    def _inline(self, *types):
        return [child for token in self._tokens for child in token.children or [] if child.type in types]

    @property
    def blocks(self):
        return [Block(token.info, token.content) for token in self._tokens if token.type == "fence"]

    @property
    def shell_lines(self):
        """Whatever may be a command: inline code, and each line of a shell block."""
        scripts = [block.text.replace("\\\n", " ") for block in self.blocks if block.language == "sh"]
        return [code.content for code in self._inline("code_inline")] + "".join(scripts).splitlines()

    @property
    def links(self):
        """Those that stay in the repository, as a path and an anchor."""
        targets = [token.attrs.get("href") or token.attrs["src"] for token in self._inline("link_open", "image")]
        parts = [target.partition("#") for target in targets if "://" not in target]
        return [((self.path.parent / name).resolve() if name else self.path, anchor) for name, _, anchor in parts]

    @property
    def anchors(self):
        titles = (self._tokens[at + 1].content for at, token in enumerate(self._tokens) if token.type == "heading_open")
        return {re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-") for title in titles}


README = Page(ROOT / "README.md")
EXAMPLES = Page(ROOT / "examples/README.md")
PAGES = [README, EXAMPLES, *map(Page, [ROOT / "CONTRIBUTING.md", *sorted(ROOT.glob("docs/*.md"))])]

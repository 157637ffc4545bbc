"""What a message asks for, by Claude or by the built-in rules.

`understand` may wait for a model, so it is called with no lock held. Its result is turned into a story under the
draft's lock, against the draft as it is by then.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from textwrap import shorten

from vector_app.ai.client import LLMClient
from vector_app.ai.errors import ModelError
from vector_app.editor import edits
from vector_app.editor.agent import claude, story
from vector_app.editor.agent.rules import grammar, meaning, tokens
from vector_app.editor.agent.rules.sketch import Search
from vector_app.editor.agent.story import Origin, Pause, Story
from vector_app.editor.agent.wording import say
from vector_app.editor.document import UNTITLED, Graph
from vector_app.editor.lookup import EditError

LONGEST_NAME, LONGEST_REASON = 60, 400


@dataclass(frozen=True)
class Wish:
    """With no `plan`, the rules make one."""

    message: str
    recent: Sequence[str] = ()
    is_undo: bool = False
    plan: list[edits.Edit] | None = None
    origin: Origin = field(default_factory=Origin)
    notice: str = ""

    def story(self, graph: Graph | None, pause: Pause | None, search: Search) -> Story:
        """With no graph, it creates a draft. Raises EditError."""
        if self.plan is None:
            try:
                return self._told(self._by_rules(story.as_wired(graph or Graph(), pause), search), graph, pause)
            except EditError as error:
                raise EditError(f"{self.notice} {error}".strip()) from None
        try:
            return self._told(self.plan, graph, pause)
        except EditError as error:
            notice = say("fell_back", cause=say("plan_refused", cause=error))
            try:
                return Wish(self.message, self.recent, notice=notice).story(graph, pause, search)
            except EditError:
                raise error from None

    def _by_rules(self, graph: Graph, search: Search) -> list[edits.Edit]:
        words = tokens.read(self.message, [node.name for node in graph.nodes.values()])
        return meaning.plan(grammar.clauses(self.message, words), graph, search, self.recent)

    def _told(self, plan: list[edits.Edit], graph: Graph | None, pause: Pause | None) -> Story:
        if graph is None:
            return story.creating(title_of(self.message), plan, self.origin, self.notice)
        return story.changing(graph, plan, self.origin, pause, self.notice)


def understand(client: LLMClient, message: str, graph: Graph, recent: Sequence[str]) -> Wish:
    """Raises EditError if Claude says that it cannot be done."""
    wish = Wish(message, recent, is_undo=grammar.is_undo(tokens.read(message, [])))
    if wish.is_undo or not client.is_configured:
        return wish
    try:
        answer = claude.plan(client, message, graph, recent)
    except ModelError as error:
        return replace(wish, notice=say("fell_back", cause=error))
    if reason := "".join(filter(str.isprintable, answer.value.cannot)).strip():
        raise EditError(reason[:LONGEST_REASON])
    origin = Origin(made_by=answer.model, confidence=answer.value.confidence)
    return replace(wish, is_undo=answer.value.undo, plan=answer.value.as_edits(), origin=origin)


def title_of(message: str) -> str:
    text = shorten(message, LONGEST_NAME, placeholder="…").rstrip(".")
    return UNTITLED if text in ("", "…") else text[0].upper() + text[1:]

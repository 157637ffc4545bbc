"""The tool that talks to the topology editor's agent."""

from collections.abc import Iterator

from django.conf import settings
from django.urls import reverse
from pydantic import Field

from vector_app.assistant.tools import ToolOutput
from vector_app.editor.document import by_name
from vector_app.models import Draft, Run
from vector_app.network import limits
from vector_app.services.drafts import draft_service, editor_events, editor_runs
from vector_app.services.errors import Busy, Refused
from vector_app.services.tools.definition import Arguments, Caller, link, tool, wait_until

MOST_DRAFTS_NAMED = 10


class Instruction(Arguments):
    instruction: str = Field(
        pattern=r"\S",
        max_length=limits.MESSAGE_CHARS.value,
        description="Such as: three routers in a ring; add a switch between R1 and PC1; undo.",
    )
    draft_id: str = Field("", max_length=100, description="A draft's id or name. Leave it out to start a new draft.")


@tool(changes=True)
def edit_topology(caller: Caller, arguments: Instruction) -> ToolOutput:
    """Create or change a draft topology in the editor, from an instruction in plain words. Gives what was done and
    the draft as it now stands. If the editor asks a question, send the answer as the next instruction.
    """
    draft = _find(caller, arguments.draft_id) if arguments.draft_id else None
    turn = editor_runs.start(caller.user, draft, arguments.instruction)
    under_way = Run.objects.filter(pk=turn.run_id, state__in=Run.ACTIVE)
    if not wait_until(lambda: not under_way.exists(), settings.VECTOR_RUN_MAX_SECONDS):
        raise Busy("The editor has not got to this instruction yet. It is queued, so do not send it again.")
    if (ended := editor_runs.turns_of(caller.user).filter(pk=turn.pk).first()) is None:
        raise Refused("The draft was deleted meanwhile.")
    lines: list[str] = []
    for event in ended.run.events.filter(type__in=editor_events.SPOKEN):
        lines += [event.data["content"], *map(_question, event.data.get("questions", []))]
    has_failed = ended.run.state != Run.State.FINISHED
    if ended.draft is None:
        return ToolOutput("\n".join(lines), has_failed)
    page = link(ended.draft.name, reverse("editor", args=[ended.draft.pk]))
    return ToolOutput("\n".join([*lines, *_in_words(ended.draft)]), has_failed, page)


def _find(caller: Caller, id_or_name: str) -> Draft:
    drafts = draft_service.visible_to(caller.user)
    found = list(drafts.filter(pk=id_or_name) or drafts.filter(name__iexact=id_or_name)[:2])
    if len(found) == 1:
        return found[0]
    known = "; ".join(f"{pk} ({name})" for pk, name in drafts.values_list("pk", "name")[:MOST_DRAFTS_NAMED])
    cause = "Several drafts have that name" if found else "You have no such draft"
    raise Refused(f"{cause}. Your latest are: {known or 'none'}.")


def _question(asked: dict[str, str]) -> str:
    suggestion = asked.get("suggestedValue")
    return f"- {asked['question']}" + (f" (suggested: {suggestion})" if suggestion else "")


def _in_words(draft: Draft) -> Iterator[str]:
    graph = draft_service.read(draft)
    nodes = sorted(graph.nodes.values(), key=by_name)
    links = (
        " - ".join(f"{graph.label(end)} {end.address}".strip() for end in each.ends)
        for each in graph.connections.values()
    )
    yield f"draft_id: {draft.pk}"
    yield f"Devices: {', '.join(f'{node.title} ({node.template})' for node in nodes) or 'none'}"
    yield f"Links: {'; '.join(sorted(links)) or 'none'}"
    yield from (f"Problem: {problem['message']}" for problem in draft.problems)

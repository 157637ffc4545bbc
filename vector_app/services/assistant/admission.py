"""What a user may ask the assistant, and with what."""

from dataclasses import dataclass
from typing import Any

from asgiref.sync import async_to_sync
from django.conf import settings

from vector_app.ai.client import get_llm_client
from vector_app.assistant import own_tools
from vector_app.assistant.context import Asker, OpenAttempt
from vector_app.assistant.frames import Chat
from vector_app.assistant.tools import Toolbox
from vector_app.models import Attempt, Conversation
from vector_app.network.disclosure import for_learner
from vector_app.services.accounts import users
from vector_app.services.accounts.ownership import Person
from vector_app.services.assistant import conversation_store, custom_prompts, retrieval
from vector_app.services.errors import Forbidden, Refused
from vector_app.services.live_labs import attempt_service
from vector_app.services.search import documents
from vector_app.services.tools import tools_for


@dataclass(frozen=True)
class Admitted:
    """A `chat` frame that has passed every check. `warnings` name the outside servers that it must do without."""

    asker: Asker
    attempt: Attempt | None
    max_steps: int
    warnings: list[str]


def options(user: Person, attempt_id: str = "") -> dict[str, Any]:
    attempt = _attempt(user, attempt_id) if attempt_id else None
    is_off = _is_switched_off(user, attempt)
    toolbox = Toolbox() if is_off else _toolbox(user, attempt)
    canvas = {"name": own_tools.CANVAS, "description": own_tools.CANVAS_DESCRIPTION, "changes": False}
    return {
        "has_model": get_llm_client().is_configured,
        "switched_off": is_off,
        "tools": [] if is_off else [*toolbox, canvas],
        "sources": [] if is_off else retrieval.sources_for(user),
        "prompts": custom_prompts.owned_by(user),
        "problems": toolbox.problems,
        "default_steps": _default_steps(),
        "max_steps": settings.VECTOR_MAX_AGENT_STEPS,
    }


def admit(user: Person, chat: Chat) -> Admitted:
    """Raises `Refused`. It may wait for outside servers to list their tools."""
    _check_content(chat.content)
    max_steps = _steps(chat.agent_max_steps)
    conversation = conversation_store.find(user, chat.conversation_id) if chat.conversation_id else None
    attempt_id = chat.attempt_id or (conversation.attempt_id if conversation else None)
    attempt = _attempt(user, attempt_id) if attempt_id else None
    if _is_switched_off(user, attempt):
        raise Forbidden("Your instructor has switched the assistant off for this assignment.")
    sources = [source.id for source in retrieval.sources_for(user)]
    _check_known("data source", chat.selected_data_sources, sources)
    _check_known("file", chat.files, list(documents.visible_to(user).values_list("pk", flat=True)))
    prompts = custom_prompts.texts(user, chat.selected_prompts)
    toolbox = _toolbox(user, attempt) if chat.agent_mode or chat.selected_tools or attempt else Toolbox()
    tools = {tool.name: tool for tool in toolbox}
    _check_known("tool", chat.selected_tools or [], [*tools, own_tools.CANVAS], *toolbox.problems)
    # An instructor who has joined a colleague's class is a student there.
    is_learner = users.is_learner(user) or bool(attempt and attempt.assignment)
    asker = Asker(
        is_learner=is_learner,
        attempt=_described(attempt) if attempt else None,
        tools=tools,
        sources=sources,
        prompts=prompts,
        last_question=_last_question(conversation),
        fit_to_show=for_learner(attempt.revision.content).reply if attempt and is_learner else None,
    )
    wants_every_tool = chat.agent_mode and chat.selected_tools is None
    return Admitted(asker, attempt, max_steps, toolbox.problems if wants_every_tool else [])


def _check_content(content: str) -> None:
    if len(content) > (most := settings.VECTOR_MAX_MESSAGE_CHARS):
        raise Refused(f"That message is over the limit of {most:,} characters (VECTOR_MAX_MESSAGE_CHARS).")
    if not content.strip():
        raise Refused("That message is empty.")


def _check_known(kind: str, named: list[str], known: list[str], *causes: str) -> None:
    if unknown := [name for name in named if name not in known]:
        raise Refused(" ".join([f"You have no {kind} {unknown[0]}.", *causes]))


def _default_steps() -> int:
    return int(min(settings.VECTOR_AGENT_STEPS, settings.VECTOR_MAX_AGENT_STEPS))


def _steps(asked: int | None) -> int:
    most = settings.VECTOR_MAX_AGENT_STEPS
    if asked is not None and not 1 <= asked <= most:
        raise Refused(f"agent_max_steps must be from 1 to the limit of {most} (VECTOR_MAX_AGENT_STEPS).")
    return asked or _default_steps()


def _attempt(user: Person, attempt_id: str) -> Attempt:
    attempt = attempt_service.find(user, attempt_id)
    if attempt is None:
        raise Refused(f"You have no attempt {attempt_id}.")
    return attempt


def _is_switched_off(user: Person, attempt: Attempt | None) -> bool:
    assignment = attempt.assignment if attempt else None
    return assignment is not None and not assignment.assistant_enabled and users.is_learner(user)


def _toolbox(user: Person, attempt: Attempt | None) -> Toolbox:
    return async_to_sync(tools_for)(user, attempt)


def _described(attempt: Attempt) -> OpenAttempt:
    lab = attempt.revision.content
    devices = [device.name for device in lab.topology.devices if device.has_console]
    return OpenAttempt(attempt.pk, lab.title, devices, [task.title for task in lab.tasks])


def _last_question(conversation: Conversation | None) -> str:
    request = conversation.exchanges.values_list("request", flat=True).last() if conversation else None
    return request["content"] if request else ""

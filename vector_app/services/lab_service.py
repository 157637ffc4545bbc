"""A lab from its prompt to the start of generation: the chat with the Planner, one turn at a time."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib.auth.models import AnonymousUser, User
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from vector_app.generation import messages
from vector_app.generation.status import Status
from vector_app.models import Lab, Message, QuestioningSession
from vector_app.services import conversation_service, generation_service
from vector_app.services.errors import Busy
from vector_app.services.main_agent_service import AgentDecision, AgentState, get_main_agent_service
from vector_app.services.questioning_service import get_questioning_service
from vector_app.services.queueing import send_after_commit

LONGEST_TURN = timedelta(seconds=45)
WAIT_FOR_TURN_SECONDS = 5


@dataclass(frozen=True)
class Reply:
    done: bool
    response: str
    choices: list[str] = field(default_factory=list)
    unsupported: list[str] = field(default_factory=list)
    exercise_spec: dict[str, Any] | None = None


def visible_to(user: User | AnonymousUser) -> QuerySet[Lab]:
    if settings.VECTOR_AUTH == "off" or user.is_superuser:
        return Lab.objects.all()
    return Lab.objects.filter(owner=user) if isinstance(user, User) else Lab.objects.none()


def create(prompt: str, owner: User | None, *, interactive: bool, dry_run: bool, enable_rca: bool, seed: int) -> Lab:
    """The prompt is the first turn of the chat, so a client that only polls sees the first question too."""
    with transaction.atomic():
        session = QuestioningSession.objects.create(initial_request=prompt)
        lab = Lab.objects.create(
            session=session, owner=owner, title=str(session), dry_run=dry_run, enable_rca=enable_rca, seed=seed
        )
        conversation_service.append(session.pk, Message.Role.USER, prompt)
    planner = get_main_agent_service()
    with _turn(lab):
        if interactive:
            decision = planner.process_user_message(lab.session, prompt, [])
        else:
            decision = planner.take_defaults(lab.session)
        if decision.next_state != AgentState.READY:
            _ask(lab, decision, Status.PLANNER_RUNNING if interactive else Status.FAILED)
        elif interactive:
            _start_unless_told_more(lab)
        else:
            _generate(lab)
    return lab


def chat(lab: Lab, text: str) -> Reply:
    with _turn(lab):
        said = list(lab.session.messages.filter(role=Message.Role.USER).values_list("content", flat=True))
        if said == [text]:
            return _reply_to_prompt(lab)
        if not Status(lab.status).is_generating:
            return _take_turn(lab, text)
        if text == said[-1] or get_questioning_service().detect_skip_request(text)[0]:
            return Reply(True, messages.STARTING, exercise_spec=lab.spec)
        raise Busy("This lab is being generated. Send your change when it has finished, or cancel it first.")


def start_due() -> None:
    for lab in list(Lab.objects.filter(start_at__lte=timezone.now())):
        with suppress(Busy, Lab.DoesNotExist), _turn(lab, wait_seconds=0):
            if lab.start_at:
                _generate(lab)


def cancel(lab: Lab) -> bool:
    with _turn(lab):
        return generation_service.cancel(lab)


def delete(lab: Lab) -> None:
    """A worker that is on the lab learns of it when it next tries to store a stage."""
    with _turn(lab), transaction.atomic():
        lab.refresh_from_db(from_queryset=Lab.objects.select_for_update())
        lab.session.delete()


def awaits_user(lab: Lab) -> bool:
    return lab.status == Status.PLANNER_RUNNING and lab.start_at is None and lab.turn_until <= timezone.now()


@contextmanager
def _turn(lab: Lab, wait_seconds: float = WAIT_FOR_TURN_SECONDS) -> Iterator[None]:
    """Gives one request the conversation, by a lease, so that no lock is held while the Planner thinks."""
    row, deadline = Lab.objects.filter(pk=lab.pk), time.monotonic() + wait_seconds
    while not row.filter(turn_until__lte=timezone.now()).update(turn_until=(until := timezone.now() + LONGEST_TURN)):
        lab.refresh_from_db(fields=["turn_until"])
        if time.monotonic() > deadline:
            raise Busy("The Planner is still answering an earlier message. Try again in a moment.")
        time.sleep(0.02)
    try:
        lab.refresh_from_db(from_queryset=Lab.objects.select_related("session"))
        yield
    finally:
        row.filter(turn_until=until).update(turn_until=timezone.now())


def _take_turn(lab: Lab, text: str) -> Reply:
    history = conversation_service.history(lab.session)
    with transaction.atomic():
        conversation_service.append(lab.session_id, Message.Role.USER, text)
        _update(lab, start_at=None)
    decision = get_main_agent_service().process_user_message(lab.session, text, history)
    if decision.next_state != AgentState.READY:
        return _ask(lab, decision, Status.PLANNER_RUNNING)
    if lab.status == Status.COMPLETED and lab.session.spec == lab.spec:
        conversation_service.append(lab.session_id, Message.Role.ASSISTANT, messages.UNCHANGED)
        return Reply(True, messages.UNCHANGED, exercise_spec=lab.spec)
    return _generate(lab)


def _reply_to_prompt(lab: Lab) -> Reply:
    """The client has sent the prompt again as its first message, and the Planner has already read it."""
    if lab.run_id:
        return Reply(True, messages.STARTING, exercise_spec=lab.spec)
    if lab.session.state == AgentState.READY:
        return _generate(lab)
    question = lab.session.messages.filter(kind=Message.Kind.CHAT).latest("seq")
    return Reply(False, question.content, **question.data)


@transaction.atomic
def _ask(lab: Lab, decision: AgentDecision, status: Status) -> Reply:
    _update(lab, status=status, error=decision.response if status is Status.FAILED else "")
    data: dict[str, Any] = {"choices": list(decision.choices), "unsupported": list(decision.unsupported)}
    conversation_service.append(lab.session_id, Message.Role.ASSISTANT, decision.response, **data)
    return Reply(False, decision.response, **data)


def _start_unless_told_more(lab: Lab) -> None:
    """Most clients chat straight after creating a lab. Waiting a moment lets that message count."""
    _update(lab, start_at=timezone.now() + timedelta(seconds=settings.VECTOR_AUTOSTART_SECONDS))
    send_after_commit("vector_app.tasks.start_due_labs", countdown=settings.VECTOR_AUTOSTART_SECONDS)


def _generate(lab: Lab) -> Reply:
    spec = lab.session.spec or {}
    _update(lab, status=Status.PLANNER_COMPLETE, spec=spec, title=spec["title"], error="", start_at=timezone.now())
    # Busy: the generate route saw the finished spec first, and has started this very generation.
    with suppress(Busy):
        generation_service.start(lab)
    return Reply(True, messages.STARTING, exercise_spec=spec)


def _update(lab: Lab, **changes: Any) -> None:
    """Writes only if the status is still the one that this turn began with."""
    if not Lab.objects.filter(pk=lab.pk, status=lab.status).update(updated_at=timezone.now(), **changes):
        raise Busy("Another request has just changed this lab. Try again.")
    lab.refresh_from_db(fields=changes)

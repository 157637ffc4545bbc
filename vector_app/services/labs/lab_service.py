"""A lab from its prompt to the start of generation: the chat with the Planner, one turn at a time.

A message is stored at once, marked as unheard. The request that holds the lab's lease gives the Planner the oldest such
message, outside any transaction. Generation starts only when none is left, so racing messages all shape the one lab.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from vector_app.ai.client import get_llm_client
from vector_app.generation import messages
from vector_app.generation.status import Status
from vector_app.models import Classroom, Lab, Message, QuestioningSession
from vector_app.network.lab.outline import Outline
from vector_app.planning import Turn
from vector_app.planning.consultation import TURN_SECONDS
from vector_app.planning.drawn import planner_on
from vector_app.services import model_call_service
from vector_app.services.accounts import ownership, quotas, users
from vector_app.services.accounts.ownership import Person
from vector_app.services.errors import Busy, Refused
from vector_app.services.labs import generation_runs, session_messages
from vector_app.services.main_agent_service import AgentDecision, AgentState, MainAgentService, get_main_agent_service
from vector_app.services.questioning_service import QuestioningService, get_questioning_service
from vector_app.services.runs.queueing import send_after_commit

LONGEST_TURN = timedelta(seconds=TURN_SECONDS + 15)
WAIT_FOR_TURN_SECONDS = 2 * LONGEST_TURN.total_seconds()
GENERATING = "This lab is being generated. Send your change when it has finished, or cancel it first."


@dataclass(frozen=True)
class Reply:
    done: bool
    response: str
    choices: list[str] = field(default_factory=list)
    unsupported: list[str] = field(default_factory=list)
    exercise_spec: dict[str, Any] | None = None
    notice: str | None = None


def visible_to(user: Person) -> QuerySet[Lab]:
    return Lab.objects.all() if ownership.sees_all(user) else ownership.own(user, Lab.objects.all())


def create(prompt: str, owner: User | None, *, interactive: bool, dry_run: bool, enable_rca: bool, seed: int) -> Lab:
    """The prompt is the first turn of the chat, so a client that only polls sees the first question too."""
    if owner:
        users.require_instructor(owner, "create labs")
    prompt = get_llm_client().without_keys(prompt)
    with transaction.atomic():
        quotas.require_room_for_lab(owner)
        session = QuestioningSession.objects.create(initial_request=prompt)
        lab = Lab.objects.create(
            session=session, owner=owner, title=str(session), dry_run=dry_run, enable_rca=enable_rca, seed=seed
        )
        message = session_messages.receive(session.pk, prompt)
    planner = get_main_agent_service()
    with _turn(lab), session_messages.hearing(message):
        if interactive:
            decision = planner.process_user_message(lab.session, prompt, [])
        else:
            decision = planner.take_defaults(lab.session)
        with _answering(lab, message, decision) as is_last:
            if decision.next_state != AgentState.READY:
                _ask(lab, decision, Status.PLANNER_RUNNING if interactive else Status.FAILED)
            elif is_last:
                (_start_unless_told_more if interactive else _generate)(lab)
    return lab


def chat(lab: Lab, text: str) -> Reply:
    if lab.is_imported:
        raise Refused(messages.IMPORTED)
    message = _receive(lab, get_llm_client().without_keys(text))
    while True:
        with _turn(lab):
            with transaction.atomic():
                _lock(lab)
                unheard = session_messages.unheard(lab.session).first()
                if unheard is None:
                    return replace(_standing_reply(lab), notice=session_messages.notice_after(message))
            _take_turn(lab, unheard)


def restate(lab: Lab, text: str, turn: Turn) -> None:
    """Generates and proves the lab from a finished turn, which takes the place of what the chat had settled."""
    with _turn(lab), transaction.atomic():
        _lock(lab)
        if Status(lab.status).is_generating:
            raise Busy(GENERATING)
        session_messages.append(lab.session_id, Message.Role.USER, text)
        if turn.notice:
            session_messages.notify(lab.session_id, turn.notice)
        get_main_agent_service().adopt(lab.session, turn)
        _update(lab, dry_run=False)
        _generate(lab)


def start_due() -> None:
    for lab in list(Lab.objects.filter(start_at__lte=timezone.now())):
        with suppress(Busy, Lab.DoesNotExist), _turn(lab, wait_seconds=0), transaction.atomic():
            _lock(lab)
            if lab.start_at:
                _generate(lab)


def cancel(lab: Lab) -> bool:
    """It does not wait for the Planner, whose turn finds the status changed and starts nothing."""
    return generation_runs.cancel(lab)


def delete(lab: Lab) -> None:
    """A worker that is on the lab learns of it when it next tries to store a stage."""
    with _turn(lab), transaction.atomic():
        _lock(lab)
        if classes := sorted({str(each) for each in Classroom.objects.filter(assignments__revision__lab=lab)}):
            raise Refused(
                f"This lab is assigned to {', '.join(classes)}, and students' work depends on it. "
                "Delete those assignments first."
            )
        model_call_service.forget_words(lab.session.model_calls.all())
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
        time.sleep(0.05)
    try:
        lab.refresh_from_db(from_queryset=Lab.objects.select_related("session"))
        yield
    finally:
        row.filter(turn_until=until).update(turn_until=timezone.now())


def _lock(lab: Lab) -> None:
    lab.refresh_from_db(from_queryset=Lab.objects.select_for_update())


@transaction.atomic
def _receive(lab: Lab, text: str) -> Message:
    """The stored message. One that only repeats the prompt, or what is being acted on, is not stored again."""
    _lock(lab)
    said = list(lab.session.messages.filter(role=Message.Role.USER))
    if Status(lab.status).is_generating:
        if text == said[-1].content or get_questioning_service().detect_skip_request(text)[0]:
            return said[-1]
        raise Busy(GENERATING)
    if [message.content for message in said] == [text]:
        return said[0]
    if twin := session_messages.unheard(lab.session).filter(content=text).first():
        return twin
    _update(lab, start_at=None)
    return session_messages.receive(lab.session_id, text)


def _planner_for(lab: Lab) -> MainAgentService:
    """A lab that was published from the editor stays on that topology."""
    if drawing := (lab.spec or {}).get("drawing"):
        return MainAgentService(QuestioningService(planner_on(Outline.model_validate(drawing))))
    return get_main_agent_service()


def _take_turn(lab: Lab, message: Message) -> None:
    with session_messages.hearing(message):
        if Status(lab.status).is_generating:
            raise Busy(GENERATING)
        history = session_messages.history(lab.session)
        decision = _planner_for(lab).process_user_message(lab.session, message.content, history)
        with _answering(lab, message, decision) as is_last:
            if decision.next_state != AgentState.READY:
                _ask(lab, decision, Status.PLANNER_RUNNING)
            elif is_last and lab.status == Status.COMPLETED and lab.session.spec == lab.spec:
                session_messages.append(lab.session_id, Message.Role.ASSISTANT, messages.UNCHANGED)
            elif is_last:
                _generate(lab)


@contextmanager
def _answering(lab: Lab, message: Message, decision: AgentDecision) -> Iterator[bool]:
    """The short transaction that ends a turn. It gives whether this was the last message to be heard."""
    if decision.notice:
        session_messages.notify(lab.session_id, decision.notice)
    with transaction.atomic():
        _update(lab, status=lab.status)
        session_messages.mark_heard(message)
        yield not session_messages.unheard(lab.session).exists()


def _standing_reply(lab: Lab) -> Reply:
    """Where the conversation stands, now that every message has been heard."""
    session = lab.session
    if session.state != AgentState.READY and not Status(lab.status).is_generating:
        question = session.messages.filter(data__has_key="choices").last()
        if question is None:
            raise Busy("The Planner was stopped before it could answer. Say what the lab should teach.")
        return Reply(False, question.content, **question.data)
    if lab.run_id is None or lab.status == Status.PLANNER_RUNNING:
        _generate(lab)
    is_unchanged = session.messages.latest("seq").content == messages.UNCHANGED
    return Reply(True, messages.UNCHANGED if is_unchanged else messages.STARTING, exercise_spec=lab.spec)


def _ask(lab: Lab, decision: AgentDecision, status: Status) -> None:
    _update(lab, status=status, error=decision.response if status is Status.FAILED else "")
    data: dict[str, Any] = {"choices": list(decision.choices), "unsupported": list(decision.unsupported)}
    session_messages.append(lab.session_id, Message.Role.ASSISTANT, decision.response, **data)


def _start_unless_told_more(lab: Lab) -> None:
    """Most clients chat straight after creating a lab. Waiting a moment lets that message count."""
    _update(lab, start_at=timezone.now() + timedelta(seconds=settings.VECTOR_AUTOSTART_SECONDS))
    send_after_commit("vector_app.tasks.start_due_labs", countdown=settings.VECTOR_AUTOSTART_SECONDS)


def _generate(lab: Lab) -> None:
    spec = lab.session.spec or {}
    _update(lab, status=Status.PLANNER_COMPLETE, spec=spec, title=spec["title"], error="", start_at=timezone.now())
    # Busy: the generate route has started this very generation, or the owner is at their quota and beat will start it.
    with suppress(Busy):
        generation_runs.start(lab)


def _update(lab: Lab, **changes: Any) -> None:
    """Writes only if the status is still the one that this turn began with."""
    if not Lab.objects.filter(pk=lab.pk, status=lab.status).update(updated_at=timezone.now(), **changes):
        raise Busy("Another request has just changed this lab. Try again.")
    lab.refresh_from_db(fields=changes)

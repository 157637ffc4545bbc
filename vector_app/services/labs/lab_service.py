"""A lab from its prompt to the start of generation: the chat with the Planner, one turn at a time.

A message is stored at once, marked as unheard. The request that holds the lab's lease gives the Planner the oldest such
message, outside any transaction. Generation starts only when none is left, so racing messages all shape the one lab.
"""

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
from vector_app.models import Classroom, Lab, Message, QuestioningSession, Revision
from vector_app.models.lab import Source
from vector_app.network.blueprint.requirements import Requirement
from vector_app.planning import Dialogue, Turn
from vector_app.planning.answers import is_undo, is_withdrawal, revision_asked_for
from vector_app.planning.requirements import in_words
from vector_app.planning.wording import say
from vector_app.services import model_call_service
from vector_app.services.accounts import ownership, quotas, users
from vector_app.services.accounts.ownership import Person
from vector_app.services.errors import Busy, Refused
from vector_app.services.labs import generation_runs, revisions, session_messages
from vector_app.services.labs.turns import GENERATING, lock, turn, update
from vector_app.services.main_agent_service import AgentDecision, AgentState, get_main_agent_service
from vector_app.services.questioning_service import get_questioning_service
from vector_app.services.runs.queueing import send_after_commit


@dataclass(frozen=True)
class Reply:
    done: bool
    response: str
    choices: list[str] = field(default_factory=list)
    unsupported: list[str] = field(default_factory=list)
    exercise_spec: dict[str, Any] | None = None
    notice: str | None = None
    requirements: list[dict[str, str]] = field(default_factory=list)
    changes: list[str] = field(default_factory=list)
    generation_started: bool = False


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
    with turn(lab), session_messages.hearing(message):
        if interactive:
            decision = planner.process_user_message(lab.session, prompt, [])
        else:
            decision = planner.take_defaults(lab.session)
        with _answering(lab, message, decision) as is_last:
            if decision.next_state != AgentState.READY:
                ask(lab, decision, Status.PLANNER_RUNNING if interactive else Status.FAILED)
            elif is_last and interactive:
                _start_unless_told_more(lab)
            elif is_last:
                generate(lab)
    return lab


def chat(lab: Lab, text: str) -> Reply:
    if lab.is_imported:
        raise Refused(messages.IMPORTED)
    message = _receive(lab, get_llm_client().without_keys(text))
    while True:
        with turn(lab):
            with transaction.atomic():
                lock(lab)
                unheard = session_messages.unheard(lab.session).first()
                if unheard is None:
                    return replace(_standing_reply(lab), notice=session_messages.notice_after(message))
            _take_turn(lab, unheard)


def restate(lab: Lab, text: str, planned: Turn, draft_hash: str = "") -> None:
    """Generates and proves the lab from a finished turn, which takes the place of what the chat had settled."""
    with turn(lab), transaction.atomic():
        lock(lab)
        if Status(lab.status).is_generating:
            raise Busy(GENERATING)
        session_messages.append(lab.session_id, Message.Role.USER, text)
        if planned.notice:
            session_messages.notify(lab.session_id, planned.notice)
        dialogue = planned.dialogue.but(current=revisions.current_understanding(lab))
        get_main_agent_service().adopt(lab.session, replace(planned, dialogue=dialogue))
        update(lab, dry_run=False)
        generate(lab, Source.EDITOR, draft_hash)


def start_due() -> None:
    for lab in list(Lab.objects.filter(start_at__lte=timezone.now())):
        with suppress(Busy, Lab.DoesNotExist), turn(lab, wait_seconds=0), transaction.atomic():
            lock(lab)
            if lab.start_at:
                generate(lab)


def restore(lab: Lab, number: int) -> Revision:
    """Makes an earlier revision the current one again, and drops any change that was left open."""
    with turn(lab), transaction.atomic():
        lock(lab)
        if Status(lab.status).is_generating:
            raise Busy(GENERATING)
        return revisions.restore(lab, number)


def cancel(lab: Lab) -> bool:
    """It does not wait for the Planner, whose turn finds the status changed and starts nothing."""
    return generation_runs.cancel(lab)


def delete(lab: Lab) -> None:
    """A worker that is on the lab learns of it when it next tries to store a stage."""
    with turn(lab), transaction.atomic():
        lock(lab)
        if classes := sorted({str(each) for each in Classroom.objects.filter(assignments__revision__lab=lab)}):
            raise Refused(
                f"This lab is assigned to {', '.join(classes)}, and students' work depends on it. "
                "Delete those assignments first."
            )
        model_call_service.forget_words(lab.session.model_calls.all())
        lab.session.delete()


def requirements_of(lab: Lab) -> list[dict[str, str]]:
    """As they were found in the finished lab, or else as they have been read."""
    is_finished = lab.status == Status.COMPLETED
    return list(
        lab.run.revision.requirements if is_finished and lab.run and lab.run.revision else lab.session.requirements
    )


def awaits_user(lab: Lab) -> bool:
    return lab.status == Status.PLANNER_RUNNING and lab.start_at is None and lab.turn_until <= timezone.now()


@transaction.atomic
def _receive(lab: Lab, text: str) -> Message:
    """The stored message. One that only repeats the prompt, or what is being acted on, is not stored again."""
    lock(lab)
    said = list(lab.session.messages.filter(role=Message.Role.USER))
    if Status(lab.status).is_generating and (is_withdrawal(text) or is_undo(text)) and lab.revisions.exists():
        generation_runs.cancel(lab)
        message = session_messages.append(lab.session_id, Message.Role.USER, text, dropped=True)
        _say(lab, say("withdrawn"), done=False)
        return message
    if Status(lab.status).is_generating:
        if text == said[-1].content or get_questioning_service().detect_skip_request(text)[0]:
            return said[-1]
        raise Busy(GENERATING)
    if [message.content for message in said] == [text]:
        return said[0]
    if twin := session_messages.unheard(lab.session).filter(content=text).first():
        return twin
    update(lab, start_at=None)
    return session_messages.receive(lab.session_id, text)


def _take_turn(lab: Lab, message: Message) -> None:
    with session_messages.hearing(message):
        if Status(lab.status).is_generating:
            raise Busy(GENERATING)
        if _went_back(lab, message):
            return
        revisions.start_from_current(lab)
        history = session_messages.history(lab.session)
        decision = get_main_agent_service().process_user_message(lab.session, message.content, history)
        with _answering(lab, message, decision) as is_last:
            if decision.leaves_lab:
                revisions.return_to_current(lab)
                rows = [row.model_dump(mode="json") for row in decision.requirements if row.is_missed]
                _say(lab, decision.response, done=decision.action != "extract", missed=rows)
            elif decision.next_state != AgentState.READY:
                ask(lab, decision, Status.PLANNER_RUNNING)
            elif is_last:
                generate(lab)
            else:
                update(lab, status=Status.PLANNER_RUNNING)


@transaction.atomic
def _went_back(lab: Lab, message: Message) -> bool:
    """Whether the message asked for an earlier revision. While a change is open, an undo drops only that."""
    number = revision_asked_for(message.content)
    wants_undo = lab.status == Status.COMPLETED and is_undo(message.content)
    if not (wants_undo or (number is not None and lab.revisions.exists())):
        return False
    update(lab, status=lab.status)
    session_messages.mark_heard(message)
    try:
        if number is None:
            revisions.undo(lab)
        else:
            revisions.restore(lab, number)
    except Refused as reason:
        _say(lab, str(reason), done=False)
    return True


@contextmanager
def _answering(lab: Lab, message: Message, decision: AgentDecision) -> Iterator[bool]:
    """The short transaction that ends a turn. It gives whether this was the last message to be heard."""
    if decision.notice:
        session_messages.notify(lab.session_id, decision.notice)
    with transaction.atomic():
        update(lab, status=lab.status)
        session_messages.mark_heard(message)
        yield not session_messages.unheard(lab.session).exists()


def _standing_reply(lab: Lab) -> Reply:
    """Where the conversation stands, now that every message has been heard."""
    session = lab.session
    last = session.messages.latest("seq")
    if "done" in last.data:
        rows = requirements_of(lab)
        rows += [row for row in last.data.get("missed", []) if row["quote"] not in {each["quote"] for each in rows}]
        changes = last.data.get("changes", [])
        return Reply(last.data["done"], last.content, exercise_spec=lab.spec, requirements=rows, changes=changes)
    is_open = lab.status != Status.COMPLETED and not Status(lab.status).is_generating
    if is_open and session.state != AgentState.READY:
        question = session.messages.filter(data__has_key="choices").last()
        if question is None:
            raise Busy("The Planner was stopped before it could answer. Say what the lab should teach.")
        return Reply(False, question.content, requirements=session.requirements, **question.data)
    if lab.run_id is None or lab.status == Status.PLANNER_RUNNING:
        generate(lab)
    return Reply(
        True,
        messages.STARTING,
        exercise_spec=lab.spec,
        requirements=requirements_of(lab),
        changes=_changes(lab),
        generation_started=True,
    )


def _say(lab: Lab, response: str, **data: Any) -> None:
    session_messages.append(lab.session_id, Message.Role.ASSISTANT, response, **data)


def ask(lab: Lab, decision: AgentDecision, status: Status) -> None:
    update(lab, status=status, error=decision.response if status is Status.FAILED else "")
    _say(lab, decision.response, choices=list(decision.choices), unsupported=list(decision.unsupported))


def _start_unless_told_more(lab: Lab) -> None:
    """Most clients chat straight after creating a lab. Waiting a moment lets that message count."""
    update(lab, start_at=timezone.now() + timedelta(seconds=settings.VECTOR_AUTOSTART_SECONDS))
    send_after_commit("vector_app.tasks.start_due_labs", countdown=settings.VECTOR_AUTOSTART_SECONDS)


def generate(lab: Lab, source: Source = Source.CHAT, draft_hash: str = "") -> None:
    """Starts on what the session has finished."""
    session = lab.session
    if lab.status != Status.PLANNER_COMPLETE or lab.blueprint != session.dialogue["understanding"]["blueprint"]:
        hold(lab, source, draft_hash)
    update(lab, start_at=timezone.now())
    # Busy: the generate route has started this very generation, or the owner is at their quota and beat will start it.
    with suppress(Busy):
        generation_runs.start(lab)


def hold(lab: Lab, source: Source, draft_hash: str = "") -> None:
    """Makes what the session has finished the next thing to generate, and says what changes and is left out."""
    spec, blueprint = lab.session.spec or {}, lab.session.dialogue["understanding"]["blueprint"]
    if source is not Source.EDITOR and not lab.revisions.exists():
        source = Source.REQUEST
    _tell_what_is_made(lab)
    held = {"spec": spec, "blueprint": blueprint, "title": spec["title"], "source": source, "draft_hash": draft_hash}
    update(lab, status=Status.PLANNER_COMPLETE, error="", **held)


def _tell_what_is_made(lab: Lab) -> None:
    if changes := _changes(lab):
        _say(lab, say("changing", changes=revisions.bulleted(changes)), changes=changes)
    current = Dialogue.model_validate(lab.session.dialogue).current
    rows = [Requirement.model_validate(row) for row in lab.session.requirements]
    if missed := [row for row in rows if row.is_missed and not (current and row.quote in current.waived)]:
        _say(lab, say("going_on_without", rows=in_words(missed)))


def _changes(lab: Lab) -> list[str]:
    return get_questioning_service().planner.changes(Dialogue.model_validate(lab.session.dialogue))

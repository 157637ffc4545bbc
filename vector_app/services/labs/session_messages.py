"""A session's numbered messages."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from vector_app.models import Message, QuestioningSession


@transaction.atomic
def append(session_id: int, role: Message.Role, content: str, kind: str = Message.Kind.CHAT, **data: Any) -> Message:
    session = QuestioningSession.objects.select_for_update().only("pk").get(pk=session_id)
    seq, timestamp = 1, timezone.now()
    if last := session.messages.last():
        # Clients tell updates apart by their times, and the clocks of two machines may disagree.
        seq, timestamp = last.seq + 1, max(timestamp, last.timestamp + timedelta(microseconds=1))
    return session.messages.create(seq=seq, role=role, content=content, kind=kind, data=data, timestamp=timestamp)


def report_progress(session_id: int, content: str) -> Message:
    return append(session_id, Message.Role.ASSISTANT, content, Message.Kind.PROGRESS)


def receive(session_id: int, content: str) -> Message:
    return append(session_id, Message.Role.USER, content, unheard=True)


def unheard(session: QuestioningSession) -> QuerySet[Message]:
    return session.messages.filter(data__has_key="unheard")


def mark_heard(message: Message) -> None:
    Message.objects.filter(pk=message.pk).update(data={})


@contextmanager
def hearing(message: Message) -> Iterator[None]:
    """A message whose turn ends in an error is not tried again, or it would hold up all that follow."""
    try:
        yield
    except Exception:
        mark_heard(message)
        raise


def drop_since_last_revision(session: QuestioningSession) -> None:
    """Marks the user's words for a change that was given up, so that no later generation is told them."""
    said = session.messages.filter(role=Message.Role.USER).exclude(data__has_key="unheard")
    if last_run := session.lab.runs.exclude(revision=None).last():
        said.filter(timestamp__gt=last_run.created_at).update(data={"dropped": True})


def notify(session_id: int, content: str) -> Message:
    return append(session_id, Message.Role.ASSISTANT, content, notice=True)


def notice_after(message: Message) -> str | None:
    notice = Message.objects.filter(session=message.session_id, seq__gt=message.seq, data__has_key="notice").last()
    return notice.content if notice else None


def history(session: QuestioningSession) -> list[dict[str, str]]:
    """Without the messages that are still to be heard, or were for a change that was given up."""
    heard = session.messages.exclude(data__has_any_keys=["unheard", "dropped"])
    return [{"role": message.role, "content": message.content} for message in heard]

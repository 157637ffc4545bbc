"""A session's numbered messages."""

from datetime import timedelta
from typing import Any

from django.db import transaction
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


def history(session: QuestioningSession) -> list[dict[str, str]]:
    return [{"role": message.role, "content": message.content} for message in session.messages.all()]

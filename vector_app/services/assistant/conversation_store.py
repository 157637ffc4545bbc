"""Stores conversations with the assistant. Each has one answer under way at most, held by a heartbeat."""

from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.text import Truncator

from vector_app.assistant import frames
from vector_app.assistant.endings import abandoned
from vector_app.assistant.transcript import Transcript
from vector_app.models import Attempt, Conversation, Exchange
from vector_app.services import model_call_service
from vector_app.services.accounts import ownership, quotas
from vector_app.services.accounts.ownership import Person
from vector_app.services.errors import Busy, Refused

SILENCE = timedelta(seconds=30)
TITLE_CHARS = 80


def conversations_of(user: Person) -> QuerySet[Conversation]:
    return ownership.own(user, Conversation.objects.all())


def find(user: Person, conversation_id: str) -> Conversation:
    if "\x00" in conversation_id or not (conversation := conversations_of(user).filter(pk=conversation_id).first()):
        raise Refused("You have no such conversation.")
    return conversation


@transaction.atomic
def begin(user: Person, chat: frames.Chat, attempt: Attempt | None) -> tuple[Exchange, Transcript]:
    owner, most = ownership.account_of(user), settings.VECTOR_MAX_ANSWERS_PER_USER
    if owner:
        # Locking the user's row keeps two questions from taking one place.
        User.objects.select_for_update(no_key=True).get(pk=owner.pk)
    if chat.conversation_id:
        conversation = find(user, chat.conversation_id)
        conversation.attempt, conversation.updated_at = attempt, timezone.now()
        conversation.save(update_fields=["attempt", "updated_at"])
        close_abandoned(conversation)
    else:
        quotas.CONVERSATIONS.require_room(owner, conversations_of(user))
        title = " ".join(chat.content.replace("\x00", "").split())
        conversation = Conversation.objects.create(
            owner=owner, attempt=attempt, title=Truncator(title).chars(TITLE_CHARS)
        )
    under_way = Exchange.objects.filter(answering=True, heartbeat_at__gt=timezone.now() - SILENCE)
    if under_way.filter(conversation=conversation).exists():
        raise Busy("An answer is under way in this conversation. Wait for it, or stop it.")
    if under_way.filter(conversation__owner=owner).count() >= most:
        raise Busy(f"You have {most} answers under way, which is the limit (VECTOR_MAX_ANSWERS_PER_USER).")
    earlier = list(conversation.exchanges.values_list("turns", "passages"))
    exchange = conversation.exchanges.create(number=len(earlier) + 1, request=_storable(chat.model_dump()))
    return exchange, Transcript(
        earlier_turns=[turn for turns, _ in earlier for turn in turns],
        earlier_passages=[frames.Citation(**passage) for _, passages in earlier for passage in passages],
    )


def save(exchange: Exchange, **fields: Any) -> bool:
    """False once the exchange is no longer the caller's to write: it was deleted, or taken for abandoned."""
    rows = Exchange.objects.filter(pk=exchange.pk, conversation=exchange.conversation_id, answering=True)
    return bool(rows.update(heartbeat_at=timezone.now(), **_storable(fields)))


def latest(conversation: Conversation) -> Exchange | None:
    close_abandoned(conversation)
    return conversation.exchanges.defer("turns", "passages").last()


def close_abandoned(conversation: Conversation) -> None:
    """Ends an answer whose web process died, with what had been stored of it."""
    silent = conversation.exchanges.filter(answering=True, heartbeat_at__lte=timezone.now() - SILENCE)
    for exchange in silent:
        ending = abandoned(exchange.frames, exchange.request["agent_mode"])
        stamp = {"conversation_id": conversation.pk, "exchange": exchange.number}
        sent = [*exchange.frames, *(frame.model_dump(mode="json") | stamp for frame in ending)]
        silent.filter(pk=exchange.pk).update(answering=False, frames=sent)


@transaction.atomic
def delete(conversation: Conversation) -> None:
    model_call_service.forget_words(conversation.model_calls.all())
    conversation.delete()


def _storable(value: Any) -> Any:
    """PostgreSQL's JSON cannot hold a NUL, which a tool's output can."""
    if isinstance(value, dict):
        return {_storable(name): _storable(item) for name, item in value.items()}
    if isinstance(value, list):
        return [_storable(item) for item in value]
    return value.replace("\x00", "\ufffd") if isinstance(value, str) else value

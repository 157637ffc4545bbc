"""Stores each model call, and holds a lab and a user to their token budgets across turns and runs."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, replace
from datetime import timedelta
from functools import partial

from django.conf import settings
from django.db import IntegrityError, transaction
from django.db.models import F, QuerySet, Sum
from django.utils import timezone

from vector_app.ai.ledger import Ledger
from vector_app.ai.types import CallRecord
from vector_app.models import Conversation, Lab, ModelCall, QuestioningSession
from vector_app.services.accounts import ownership

TOKENS = F("input_tokens") + F("output_tokens") + F("cache_read_tokens") + F("cache_write_tokens")


@contextmanager
def ledger_for(session: QuestioningSession, seconds: float | None = None) -> Iterator[None]:
    user_id = session.owner_id or Lab.objects.filter(session=session).values_list("owner", flat=True).first()
    record = partial(_store, session=session, user_id=user_id)
    with user_ledger(user_id), Ledger(spent=_total(session.model_calls.all()), seconds=seconds, record=record):
        yield


@contextmanager
def assistant_ledger(conversation: Conversation) -> Iterator[None]:
    """The assistant has a smaller budget of its own, over all of a user's conversations."""
    calls = ModelCall.objects.filter(user=conversation.owner_id, purpose="assistant")
    record = partial(_store_for_assistant, conversation)
    with user_ledger(conversation.owner_id), _daily_ledger("VECTOR_ASSISTANT_DAILY_TOKENS", calls, record):
        yield


def user_ledger(user_id: int | None) -> Ledger:
    """For all that a user asks of the model. With logins off it only stores the calls."""
    record = partial(_store, user_id=user_id)
    if user_id is None or ownership.logins_are_off():
        return Ledger(sys.maxsize, record=record)
    return _daily_ledger("VECTOR_DAILY_TOKENS_PER_USER", ModelCall.objects.filter(user=user_id), record)


def forget_words(calls: QuerySet[ModelCall]) -> None:
    """Call it before deleting what they belong to. The rows stay, because their tokens still count."""
    calls.update(system_prompt="", messages=[], reply=[], session=None)


def _daily_ledger(setting: str, calls: QuerySet[ModelCall], record: Callable[[CallRecord], None]) -> Ledger:
    budget = getattr(settings, setting)
    spent = _total(calls.filter(created_at__gt=timezone.now() - timedelta(days=1)))
    when_spent = f"You have used your {budget:,} tokens for 24 hours ({setting})."
    return Ledger(budget, spent=spent, record=record, when_spent=when_spent)


def _total(calls: QuerySet[ModelCall]) -> int:
    return int(calls.aggregate(total=Sum(TOKENS, default=0))["total"])


@transaction.atomic
def _store_for_assistant(conversation: Conversation, call: CallRecord) -> None:
    if Conversation.objects.select_for_update().filter(pk=conversation.pk).first():
        _store(call, conversation=conversation, user_id=conversation.owner_id)
    else:
        wordless = replace(call, system_prompt="", messages=[], reply=replace(call.reply, blocks=[]))
        _store(wordless, user_id=conversation.owner_id)


def _store(call: CallRecord, **belongs_to: object) -> None:
    # The lab may have been deleted while the model was answering.
    with suppress(IntegrityError), transaction.atomic():
        ModelCall.objects.create(
            **belongs_to,
            purpose=call.purpose,
            model=call.model,
            system_prompt=call.system_prompt,
            messages=call.messages,
            reply=call.reply.blocks,
            stop_reason=call.reply.stop_reason,
            error=call.error,
            seconds=call.seconds,
            **asdict(call.reply.usage),
        )

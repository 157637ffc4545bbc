"""Stores each model call, and holds a lab, or a user of the assistant, to a token budget across turns and runs."""

from contextlib import suppress
from dataclasses import asdict, replace
from datetime import timedelta
from functools import partial

from django.conf import settings
from django.db import IntegrityError, transaction
from django.db.models import F, QuerySet, Sum
from django.utils import timezone

from vector_app.ai.ledger import Ledger
from vector_app.ai.types import CallRecord
from vector_app.models import Conversation, ModelCall, QuestioningSession

TOKENS = F("input_tokens") + F("output_tokens") + F("cache_read_tokens") + F("cache_write_tokens")


def ledger_for(session: QuestioningSession, seconds: float | None = None) -> Ledger:
    return Ledger(spent=tokens_spent(session), seconds=seconds, record=partial(_store, session=session))


def assistant_ledger(conversation: Conversation) -> Ledger:
    """The budget is its owner's, over all their conversations of the last 24 hours."""
    budget, since = settings.VECTOR_ASSISTANT_DAILY_TOKENS, timezone.now() - timedelta(days=1)
    return Ledger(
        budget,
        spent=_total(ModelCall.objects.filter(session=None, user=conversation.owner_id, created_at__gt=since)),
        record=partial(_store_for_assistant, conversation),
        when_spent=f"You have used your {budget:,} tokens for 24 hours (VECTOR_ASSISTANT_DAILY_TOKENS).",
    )


def tokens_spent(session: QuestioningSession) -> int:
    return _total(session.model_calls.all())


def forget_words(calls: QuerySet[ModelCall]) -> None:
    """The rows stay, because their tokens still count."""
    calls.update(system_prompt="", messages=[], reply=[])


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

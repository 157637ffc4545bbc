"""Stores each model call with its session, and holds a lab to its token budget across turns and runs."""

from contextlib import suppress
from dataclasses import asdict
from functools import partial

from django.db import IntegrityError, transaction
from django.db.models import F, Sum

from vector_app.ai.ledger import Ledger
from vector_app.ai.types import CallRecord
from vector_app.models import ModelCall, QuestioningSession

TOKENS = F("input_tokens") + F("output_tokens") + F("cache_read_tokens") + F("cache_write_tokens")


def ledger_for(session: QuestioningSession, seconds: float | None = None) -> Ledger:
    return Ledger(spent=tokens_spent(session), seconds=seconds, record=partial(_store, session))


def tokens_spent(session: QuestioningSession) -> int:
    return int(session.model_calls.aggregate(total=Sum(TOKENS, default=0))["total"])


def _store(session: QuestioningSession, call: CallRecord) -> None:
    # The lab may have been deleted while the model was answering.
    with suppress(IntegrityError), transaction.atomic():
        ModelCall.objects.create(
            session=session,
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

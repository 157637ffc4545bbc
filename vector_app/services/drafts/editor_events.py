"""The editor agent's events: writing them, following them as they come, and the conversation that they add up to."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterable
from contextlib import suppress
from typing import Any

from asgiref.sync import sync_to_async
from channels.layers import channel_layers
from django.db.models import Max, QuerySet
from redis import RedisError

from vector_app.editor.agent import events
from vector_app.editor.agent.events import EventType, PropertyQuestion, StreamingAgentResponse
from vector_app.editor.agent.wording import say
from vector_app.models import Draft, DraftTurn, Event, Run
from vector_app.services.runs.channel_layer import wake_after_commit

logger = logging.getLogger(__name__)

LOOK_SECONDS = 1
SPOKEN = (EventType.MESSAGE, EventType.QUESTION, EventType.ERROR, EventType.WORKFLOW_READY)

Numbered = tuple[int, dict[str, Any]]


def append(turn: DraftTurn, new: Iterable[StreamingAgentResponse]) -> None:
    """Only the draft's oldest unfinished turn writes, which keeps the numbers in order."""
    turns = DraftTurn.objects.filter(draft=turn.draft_id) if turn.draft_id else DraftTurn.objects.filter(pk=turn.pk)
    last = Event.objects.filter(run__turn__in=turns).aggregate(last=Max("seq", default=0))["last"]
    ids = {"runId": turn.run_id} | ({"workflowId": turn.draft_id} if turn.draft_id else {})
    Event.objects.bulk_create(
        Event(run_id=turn.run_id, seq=seq, type=event.type, data=event.to_json() | ids)
        for seq, event in enumerate(new, last + 1)
    )
    wake_after_commit(group=turn.run_id)


def asked(draft: Draft) -> dict[str, PropertyQuestion]:
    """Every question that was ever put about it, by id."""
    forms = _events(draft.turns.all()).filter(type=EventType.QUESTION).values_list("data", flat=True)
    return {each["id"]: PropertyQuestion.model_validate(each) for form in forms for each in form["questions"]}


def open_question(draft: Draft) -> dict[str, Any] | None:
    if not draft.turns.filter(pause__isnull=False).exists():
        return None
    return _events(draft.turns.all()).filter(type=EventType.QUESTION).values_list("data", flat=True).last()


def conversation(draft: Draft) -> dict[str, Any]:
    """Following the events after `lastEventId` carries on from exactly here."""
    turns = list(draft.turns.select_related("run", "user", "follows"))
    logged = _events(draft.turns.filter(pk__lte=turns[-1].pk if turns else 0))
    last = logged.aggregate(last=Max("seq", default=0))["last"]
    questions = asked(draft)
    spoken = {turn.run_id: [_as_typed(turn, questions)] for turn in turns}
    for event in logged.filter(type__in=SPOKEN, seq__lte=last):
        spoken[event.run_id].append({"role": "agent", "type": event.type, "content": event.data["content"]})
    return {
        "messages": [{**message, "runId": run} for run, messages in spoken.items() for message in messages],
        "question": open_question(draft),
        "lastEventId": last,
        "running": any(turn.run.state in Run.ACTIVE for turn in turns),
        "undoable": list(dict.fromkeys((turn.follows or turn).run_id for turn in turns if turn.changes)),
    }


async def follow(turns: QuerySet[DraftTurn], after: int = 0) -> AsyncIterator[Numbered | None]:
    """Their events after that number, until none of them is under way. `None` marks a second with no news."""
    layer, channel, watched = channel_layers["default"], "", ""
    try:
        while True:
            running, found = await sync_to_async(_look)(turns, after)
            for event in found:
                yield event
                after = event[0]
            if not running:
                break
            try:
                if running != watched:
                    # Look once more after joining, for what was written meanwhile.
                    channel = channel or await layer.new_channel()
                    await layer.group_add(running, channel)
                    watched = running
                else:
                    await asyncio.wait_for(layer.receive(channel), LOOK_SECONDS)
            except TimeoutError:
                yield None
            except RedisError as error:
                logger.warning("Redis cannot wake a stream, so it is polling: %r", error)
                await asyncio.sleep(LOOK_SECONDS)
                yield None
        if watched and not await turns.aexists():
            yield after + 1, events.error(say("deleted")).to_json()
    finally:
        if watched:
            with suppress(RedisError):
                await layer.group_discard(watched, channel)


def _look(turns: QuerySet[DraftTurn], after: int) -> tuple[str, list[Numbered]]:
    """The state is read first: a run's last events are stored with its end, so none can be missed."""
    running = turns.filter(run__state__in=Run.ACTIVE).values_list("run_id", flat=True).first()
    return running or "", list(_events(turns).filter(seq__gt=after).values_list("seq", "data"))


def _events(turns: QuerySet[DraftTurn]) -> QuerySet[Event]:
    return Event.objects.filter(run__turn__in=turns, type__in=list(EventType))


def _as_typed(turn: DraftTurn, questions: dict[str, PropertyQuestion]) -> dict[str, Any]:
    answers = (
        f"{questions[each['id']].node_title}: {each['value']}" if each["id"] in questions else each["value"]
        for each in turn.answers
    )
    author = turn.user.username if turn.user else ""
    return {"role": "user", "type": "message", "content": turn.message or ", ".join(answers), "author": author}

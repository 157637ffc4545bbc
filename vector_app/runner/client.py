"""Asks a live lab one question, from any process."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from vector_app.network.lab.record import Record
from vector_app.runner import protocol
from vector_app.runner.protocol import LabRefusal, Layer, Question

Answer = TypeVar("Answer", bound=Record)

ANSWER_SECONDS = 300
LOOK_SECONDS = 1


class Unheard(Exception):
    """The lab did not take the question: its process may be gone."""


async def ask(
    layer: Layer,
    channel: str,
    question: Question,
    answer: type[Answer],
    heard_within: float,
    has_ended: Callable[[], Awaitable[bool]] | None = None,
) -> Answer:
    """`layer` is this call's own, and is closed at the end. A lab cannot say that it was killed: `has_ended` does."""
    try:
        reply_to = await layer.new_channel()
        await layer.send(channel, protocol.envelope(question, reply_to))
        try:
            await asyncio.wait_for(layer.receive(reply_to), heard_within)
        except TimeoutError:
            raise Unheard from None
        try:
            reply = await asyncio.wait_for(_reply(layer, reply_to, has_ended), ANSWER_SECONDS)
        except TimeoutError:
            raise LabRefusal(f"The lab did not answer within {ANSWER_SECONDS} seconds.") from None
    finally:
        await layer.close_pools()
    if reply["type"] == protocol.REFUSAL:
        raise LabRefusal(reply["detail"])
    return answer.model_validate(reply["answer"])


async def _reply(layer: Layer, reply_to: str, has_ended: Callable[[], Awaitable[bool]] | None) -> dict[str, Any]:
    receiving = asyncio.create_task(layer.receive(reply_to))
    try:
        while not (await asyncio.wait([receiving], timeout=LOOK_SECONDS))[0]:
            if has_ended and await has_ended() and not receiving.done():
                raise LabRefusal("The lab was stopped or restarted before it had finished.")
        return receiving.result()
    finally:
        receiving.cancel()

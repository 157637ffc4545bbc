"""Asks a live lab one question, from any process."""

import asyncio
from typing import TypeVar

from vector_app.network.lab.record import Record
from vector_app.runner import protocol
from vector_app.runner.protocol import LabRefusal, Layer, Question

Answer = TypeVar("Answer", bound=Record)

ANSWER_SECONDS = 300


class Unheard(Exception):
    """The lab did not take the question: its process may be gone."""


async def ask(layer: Layer, channel: str, question: Question, answer: type[Answer], heard_within: float) -> Answer:
    """`layer` is this call's own, and is closed at the end."""
    try:
        reply_to = await layer.new_channel()
        await layer.send(channel, protocol.envelope(question, reply_to))
        try:
            await asyncio.wait_for(layer.receive(reply_to), heard_within)
        except TimeoutError:
            raise Unheard from None
        try:
            reply = await asyncio.wait_for(layer.receive(reply_to), ANSWER_SECONDS)
        except TimeoutError:
            raise LabRefusal(f"The lab did not answer within {ANSWER_SECONDS} seconds.") from None
    finally:
        await layer.close_pools()
    if reply["type"] == protocol.REFUSAL:
        raise LabRefusal(reply["detail"])
    return answer.model_validate(reply["answer"])

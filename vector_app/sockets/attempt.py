"""`/ws/attempts/{id}`: an attempt's state, link states and consoles. docs/live-labs.md lists the frames."""

import json
from contextlib import suppress
from http import HTTPStatus
from typing import Any

from channels.exceptions import ChannelFull
from django.http import HttpResponse
from pydantic import TypeAdapter, ValidationError
from redis import RedisError

from vector_app.models import Attempt
from vector_app.network import limits
from vector_app.runner import protocol
from vector_app.services.live_labs import attempt_service, scores
from vector_app.sockets.guard import GuardedConsumer

KEYSTROKES: TypeAdapter[protocol.Keystroke] = TypeAdapter(protocol.Keystroke)
LOOK_SECONDS = 5


class AttemptConsumer(GuardedConsumer):
    attempt: Attempt
    told: dict[str, str] | None = None
    standing: object
    """All that the page shows of the due date and the grades."""
    standing_told: object

    def find(self, **route: str) -> None:
        attempt = attempt_service.find(self.user, route["id"])
        if attempt is None:
            raise Attempt.DoesNotExist
        self.attempt, now = attempt, scores.of(attempt)
        grades = [(grading.pk, grading.score) for grading in now.gradings]
        self.standing = now.due_at, now.is_past_due, now.is_being_graded, now.grading_error, grades

    async def opened(self) -> None:
        self.standing_told = self.standing
        await self.follow(self.attempt.pk, LOOK_SECONDS)
        await self.wake()

    async def closed(self) -> None:
        await self._pass_on(protocol.Unwatch())

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        try:
            keystroke = KEYSTROKES.validate_json(text_data or bytes_data or "")
        except ValidationError as error:
            problem = error.errors(include_input=False)[0]
            await self._complain(f"That frame was not understood: {problem['msg'][:200]}.")
            return
        if isinstance(keystroke, protocol.Input) and len(keystroke.lines) > limits.CONSOLE_LINES.value:
            await self._complain(f"Nothing was typed: that input passes {limits.CONSOLE_LINES}.")
        elif not await self._pass_on(keystroke):
            await self._complain(f"Nothing was typed: the lab is {self._why_deaf()}.")

    async def catch_up(self) -> None:
        state = {"type": "state", "state": self.attempt.state, "detail": self.attempt.detail}
        if state != self.told:
            self.told = state
            await self.tell(json.dumps(state))
        if self.standing != self.standing_told:
            self.standing_told = self.standing
            await self.tell(json.dumps({"type": "standing"}))
        await self._pass_on(protocol.Watch())

    async def turned_away(self, refusal: HttpResponse) -> None:
        if refusal.status_code == HTTPStatus.FORBIDDEN:
            await self._complain(json.loads(refusal.content)["detail"])

    async def lab_frames(self, message: dict[str, Any]) -> None:
        for frame in message["frames"]:
            await self.tell(json.dumps(frame))

    async def _pass_on(self, request: protocol.Request) -> bool:
        if self.attempt.state == Attempt.State.RUNNING:
            with suppress(ChannelFull, RedisError):
                await self.channel_layer.send(self.attempt.channel, protocol.envelope(request, self.channel_name))
                return True
        return False

    def _why_deaf(self) -> str:
        return "not taking input" if self.attempt.state == Attempt.State.RUNNING else self.attempt.state

    async def _complain(self, detail: str) -> None:
        await self.tell(protocol.Error(detail=detail).model_dump_json())

"""One SSH session: a device's console, or the commands given to `ssh`. It reaches the lab only by asking questions."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress

import asyncssh
from prompt_toolkit.keys import Keys

from vector_app.network import limits
from vector_app.network.ios.console import CTRL_C, CTRL_Z
from vector_app.network.lab.record import Record
from vector_app.runner import protocol
from vector_app.runner.client import Answer
from vector_app.runner.protocol import Done, LabRefusal, Screen, SessionQuestion, Suggestion, Turn
from vector_app.runner.ssh.keyboard import Keyboard
from vector_app.runner.ssh.line_editor import DEFAULT_WIDTH, LineEditor

logger = logging.getLogger(__name__)

Ask = Callable[[SessionQuestion, type[Record]], Awaitable[Record]]
"""Puts a question to one lab, and gives an answer of that type. Raises LabRefusal."""

LOOK_SECONDS = 5
"""How often an idle session asks whether its lab is still there, which also keeps it from lapsing."""
TYPE_AHEAD = 250_000
"""In characters. Beyond it the client is made to wait."""
WRITES_AT_ONCE = 200


class ConsoleChannel(asyncssh.SSHServerSession[str]):
    """It takes no subsystem, so there is no SFTP."""

    def __init__(self, device: str, ask: Ask, tasks: set[asyncio.Task[None]]) -> None:
        self._device, self._ask_lab, self._tasks = device, ask, tasks
        self._key = secrets.token_hex(10)
        self._keyboard, self._editor = Keyboard(), LineEditor(self._write)
        self._unsent: list[str] = []
        self._may_write = asyncio.Event()
        self._may_write.set()
        self._is_busy = self._is_interrupted = self._is_lost = False

    # What asyncssh calls.

    def connection_made(self, chan: asyncssh.SSHServerChannel[str]) -> None:
        self._channel = chan

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        return True

    def session_started(self) -> None:
        self.terminal_size_changed(*self._channel.get_terminal_size())
        self._tasks.add(task := asyncio.create_task(self._serve()))
        task.add_done_callback(self._tasks.discard)

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self._editor.width = width or DEFAULT_WIDTH

    def data_received(self, data: str, datatype: asyncssh.DataType) -> None:
        if self._is_busy and CTRL_C in data:
            self._is_interrupted, data = True, data.rpartition(CTRL_C)[2]
            self._keyboard.clear()
        self._keyboard.feed(data)
        if len(self._keyboard) > TYPE_AHEAD:
            self._channel.pause_reading()

    def break_received(self, msec: int) -> bool:
        self.data_received(CTRL_C, None)
        return True

    def eof_received(self) -> bool:
        self._keyboard.end()
        return True

    def pause_writing(self) -> None:
        self._may_write.clear()

    def resume_writing(self) -> None:
        self._may_write.set()

    def connection_lost(self, exc: Exception | None) -> None:
        self._is_lost = True
        self._keyboard.end()
        self._may_write.set()

    # The session.

    async def _serve(self) -> None:
        status = 1
        try:
            turn = await self._ask(protocol.Attach(session=self._key, device=self._device), Turn)
            command = self._channel.get_command()
            status = await (self._converse(turn) if command is None else self._execute(command))
        except EOFError:
            status = 0
        except LabRefusal as refusal:
            self._complain(str(refusal))
        except Exception:
            logger.exception("An SSH session failed")
            self._complain("The session failed. The server's log has the details.")
        self._flush()
        self._channel.exit(status)
        with suppress(LabRefusal):
            await self._ask_lab(protocol.Detach(session=self._key), Done)

    async def _converse(self, turn: Turn) -> int:
        self._write(turn.screen.text)
        while not turn.closed:
            turn = await self._run(await self._read_line(turn.screen))
        return 0

    async def _execute(self, command: str) -> int:
        lines = command.splitlines() or [""]
        if len(lines) > limits.CONSOLE_LINES.value:
            raise LabRefusal(f"Nothing was typed: that input passes {limits.CONSOLE_LINES}.")
        has_failed = False
        for line in lines:
            turn = await self._run(line)
            has_failed |= turn.failed
            if turn.closed:
                break
        if turn.screen.literal:
            raise LabRefusal(f"Nothing answered {turn.screen.prompt.strip()!r}. Give the answer as the next line.")
        return int(has_failed)

    async def _read_line(self, screen: Screen) -> str:
        editor = self._editor
        editor.begin(screen.prompt, secret=screen.secret)
        while True:
            match key := await self._next_key():
                case Keys.Enter:
                    editor.remember()
                    return editor.finish()
                case Keys.ControlZ:
                    return editor.finish("^Z") + CTRL_Z
                case Keys.ControlC:
                    editor.finish("^C")
                    return CTRL_C
                case Keys.ControlD if not editor.line:
                    editor.finish()
                    raise EOFError
                case Keys.Tab if screen.literal:
                    editor.press(" ")
                case Keys.Tab:
                    editor.replace((await self._suggestion()).completed)
                case "?" if not screen.literal:
                    editor.finish("?")
                    self._write(f"{(await self._suggestion()).help}\n\n")
                    editor.begin(screen.prompt, editor.line)
                case _:
                    editor.press(key)

    async def _next_key(self) -> str:
        if len(self._unsent) > WRITES_AT_ONCE:
            await self._drain()
            await asyncio.sleep(0)  # A giant paste must not hold up the other sessions.
        while (key := self._keyboard.take()) is None:
            await self._drain()
            self._channel.resume_reading()
            try:
                await asyncio.wait_for(self._keyboard.wait(), LOOK_SECONDS)
            except TimeoutError:
                await self._ask(protocol.Read(session=self._key), Turn)
        return key

    async def _run(self, line: str) -> Turn:
        self._is_busy, self._is_interrupted = True, False
        turn = await self._ask(protocol.Type(session=self._key, line=line), Turn)
        self._write(turn.screen.text)
        while turn.screen.busy:
            turn = await self._ask(protocol.Read(session=self._key, interrupt=self._is_interrupted), Turn)
            self._write(turn.screen.text)
        self._is_busy = False
        return turn

    async def _suggestion(self) -> Suggestion:
        return await self._ask(protocol.Suggest(session=self._key, line=self._editor.line), Suggestion)

    async def _ask(self, question: SessionQuestion, answer: type[Answer]) -> Answer:
        await self._drain()
        return answer.model_validate(await self._ask_lab(question, answer))

    def _write(self, text: str) -> None:
        self._unsent.append(text)

    async def _drain(self) -> None:
        self._flush()
        await self._may_write.wait()
        if self._is_lost:
            raise EOFError

    def _flush(self) -> None:
        text, self._unsent = "".join(self._unsent), []
        self._send(text, None)

    def _complain(self, cause: str) -> None:
        self._flush()
        self._send(f"\n% {cause}\n", asyncssh.EXTENDED_DATA_STDERR)

    def _send(self, text: str, stream: asyncssh.DataType) -> None:
        has_terminal = self._channel.get_terminal_type() is not None
        with suppress(BrokenPipeError):
            self._channel.write(text.replace("\n", "\r\n") if has_terminal else text, stream)

"""A lab's consoles in a terminal, with history, `?` and Tab."""

import signal
from collections.abc import Callable, Mapping
from getpass import getpass

import click
from prompt_toolkit import PromptSession
from prompt_toolkit.application import run_in_terminal
from prompt_toolkit.document import Document
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent

from vector_app.network.ios.console import CTRL_C, CTRL_Z, Console

USAGE = "Type @NAME to change device ({names}), @grade to check your work, and @quit or Ctrl-D to stop."


class Terminal:
    def __init__(self, names: Mapping[str, str], console: Callable[[str], Console], grade: Callable[[], None]) -> None:
        self._names, self._console_of, self._grade = names, console, grade
        self._usage = USAGE.format(names=", ".join(names.values()))
        self._commands: PromptSession[str] = PromptSession(key_bindings=self._keys())

    def run(self) -> None:
        click.echo(self._usage)
        self._console = self._console_of(next(iter(self._names.values())))
        while (line := self._read()) != "@quit":
            if line.startswith("@"):
                self._obey(line[1:].strip().lower())
            else:
                for part in line.splitlines() or [""]:
                    self._send(part)

    def _read(self) -> str:
        try:
            return (getpass if self._console.hides_input else self._commands.prompt)(self._console.prompt)
        except KeyboardInterrupt:
            return CTRL_C
        except EOFError:
            return "@quit"

    def _obey(self, word: str) -> None:
        if word in self._names:
            self._console = self._console_of(self._names[word])
        elif word == "grade":
            self._grade()
        else:
            click.echo(self._usage)

    def _send(self, line: str) -> None:
        previous = signal.signal(signal.SIGINT, lambda *_: self._console.interrupted.set())
        try:
            self._console.send(line, lambda text: click.echo(text, nl=False))
        finally:
            signal.signal(signal.SIGINT, previous)

    def _keys(self) -> KeyBindings:
        keys = KeyBindings()

        @keys.add("?")
        def explain(event: KeyPressEvent) -> None:
            console, typed = self._console, event.current_buffer.text
            if console.is_asking and not console.far_end:
                event.current_buffer.insert_text("?")
            else:
                run_in_terminal(lambda: click.echo(f"{console.prompt}{typed}?\n{console.help(typed)}\n"))

        @keys.add("tab")
        def complete(event: KeyPressEvent) -> None:
            event.current_buffer.document = Document(self._console.complete(event.current_buffer.text))

        @keys.add("c-z")
        def leave_configuration(event: KeyPressEvent) -> None:
            event.app.exit(result=event.current_buffer.text + CTRL_Z)

        return keys

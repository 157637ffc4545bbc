"""A lab's consoles in a terminal, with history, `?` and Tab."""

import signal
from collections.abc import Callable
from getpass import getpass

import click
from prompt_toolkit import PromptSession
from prompt_toolkit.application import run_in_terminal
from prompt_toolkit.document import Document
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent

from vector_app.cli.answer_sheet import listed, read_answer
from vector_app.cli.script import consoles_of
from vector_app.network.ios.console import CTRL_C, CTRL_Z, Console
from vector_app.network.lab.lab import Lab

USAGE = "Type @NAME to change device ({names}), @grade to check your work, and @quit or Ctrl-D to stop."
ANSWERING = "@questions lists the questions. To answer one, type `answer ID: text` at any prompt."


class Terminal:
    def __init__(
        self, lab: Lab, console: Callable[[str], Console], answers: dict[str, str], grade: Callable[[], None]
    ) -> None:
        self._lab, self._names, self._console_of, self._answers, self._grade = (
            lab,
            consoles_of(lab),
            console,
            answers,
            grade,
        )
        self._usage = USAGE.format(names=", ".join(self._names.values()))
        if lab.questions:
            self._usage += f"\n{ANSWERING}"
        self._commands: PromptSession[str] = PromptSession(key_bindings=self._keys())

    def run(self) -> None:
        click.echo(self._usage)
        self._console = self._console_of(next(iter(self._names.values())))
        while (line := self._read()) != "@quit":
            for part in line.splitlines() or [""]:
                if self._takes_answer(part):
                    continue
                if line.startswith("@"):
                    self._obey(part[1:].strip().lower())
                else:
                    self._send(part)

    def _takes_answer(self, line: str) -> bool:
        if self._console.is_asking or not self._lab.questions:
            return False
        try:
            answered = read_answer(line, self._lab)
        except ValueError as reason:
            click.echo(f"Not recorded: {reason}")
            return True
        if answered:
            self._answers[answered.question] = answered.text
            click.echo(f"Recorded your answer to {answered.question}.")
        return bool(answered)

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
        elif word == "questions":
            click.echo(listed(self._lab))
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

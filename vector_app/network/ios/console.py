"""One session at a device: its mode, its prompt, and what each typed line does."""

import re
import threading
from collections.abc import Callable, Generator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address
from typing import TypeVar

from vector_app.network.ios import filters
from vector_app.network.ios.arguments import CTRL_C as CTRL_C
from vector_app.network.ios.arguments import CTRL_Z as CTRL_Z
from vector_app.network.ios.config.base import Config, Interface
from vector_app.network.ios.device import Device
from vector_app.network.ios.errors import DeviceFault, NotRunning, Rejected
from vector_app.network.ios.grammar import Command, Match, Mistake, NoMatch, Support
from vector_app.network.ios.modes import FILTER, HOST, PRIVILEGED, USER, Mode, grammar
from vector_app.network.lab.results import Exchange
from vector_app.network.lab.topology import DeviceKind

LONGEST_LINE = 1024

_UNPRINTABLE = re.compile(r"[\x00-\x02\x04-\x08\x0a-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")
_SPACE = re.compile(r"\s")
_DO = re.compile(r"\s*do\s+", re.IGNORECASE)
_SHOW_WITH_FILTER = re.compile(r"\s*(?:sh|sho|show)\s[^|]*\|", re.IGNORECASE)

Subject = TypeVar("Subject")


@dataclass(frozen=True)
class Ask:
    """Yielded by a command that needs another line. The line comes back as the value of the `yield`."""

    prompt: str
    secret: bool = False


Dialogue = Generator[Ask, str, None]
Greeting = Callable[["Console"], Dialogue]


class Console:
    def __init__(self, device: Device, greeting: Greeting | None = None, *, remote: bool = False) -> None:
        """`greeting` runs before the first prompt and after each logout. Without one, nobody is asked to log in."""
        self.device = device
        self.is_remote = remote
        self.reads_stored = False
        """Whether its lines come from a stored config, and not from a keyboard. A `?` that ends one is then text."""
        self.mode = HOST if device.kind is DeviceKind.HOST else USER
        self.closed = False
        self.far_end: Console | None = None
        """The console that this one is logged in to, while a telnet session lasts."""
        self.depth = 0
        """How many sessions this one is reached through."""
        self.failed = False
        """Whether the line being run has drawn an error."""
        self.command: Command | None = None
        """The command that the last line matched, if it matched any."""
        self.rejection: Rejected | None = None
        """Why the last line was refused, if it was."""
        self.interrupted = threading.Event()
        """Set it from another thread to stop a running ping."""
        self._greeting = greeting
        self._subjects: Sequence[object] = ()
        self._dialogue: Dialogue | None = None
        self._ask: Ask | None = None
        self._printed: list[str] = []
        self._stream: Callable[[str], None] | None = None
        self._boots = device.boots
        if greeting:
            self._resume(greeting(self))
        self.opening = "".join(self._printed).rstrip("\n")
        """What was printed before the first prompt."""

    @property
    def config(self) -> Config:
        return self.device.running

    @property
    def prompt(self) -> str:
        return self._ask.prompt if self._ask else self.config.hostname + self.mode.prompt

    @property
    def is_asking(self) -> bool:
        return self._ask is not None

    @property
    def hides_input(self) -> bool:
        return bool(self._ask and self._ask.secret)

    def send(self, line: str, stream: Callable[[str], None] | None = None) -> Exchange:
        """Type one line. `stream` also gets the output piece by piece, as it is printed."""
        prompt, secret, self.failed = self.prompt, self.hides_input, False
        self._printed, self._stream = [], stream
        self.command = self.rejection = None
        self.interrupted.clear()
        try:
            self._take(line)
        except Rejected as rejection:
            self.say(str(rejection))
            self.failed, self.rejection = True, rejection
        except DeviceFault as fault:
            self.say(f"% The emulator could not do that: {fault}")
            self.failed = True
        except NotRunning:
            self.say("% The lab is not running.")
        output = "".join(self._printed).rstrip("\n")
        return Exchange(
            device=self.device.name, prompt=prompt, input=line, output=output, secret=secret, error=self.failed
        )

    def help(self, line: str) -> str:
        """What `?` prints after `line`."""
        if self.far_end:
            return self.far_end.help(line)
        options = self._options(line)
        if not options:
            return "% Unrecognized command"
        if line and not line.endswith(" "):
            return "  ".join(options)
        width = max(map(len, options))
        return "\n".join(f"  {word:{width}}  {text}".rstrip() for word, text in options.items())

    def complete(self, line: str) -> str:
        """`line` as it is after Tab."""
        if self.far_end:
            return self.far_end.complete(line)
        done, space, partial = line.rpartition(" ")
        options = list(self._options(line)) if partial and not self._ask else []
        return f"{done}{space}{options[0]} " if len(options) == 1 else line

    def hang_up(self) -> None:
        """Abandon any question or remote session that is under way."""
        if self._dialogue:
            self._dialogue.close()
        self._dialogue = self._ask = None

    # What commands use.

    def say(self, text: str = "", end: str = "\n") -> None:
        self._printed.append(text + end)
        if self._stream:
            self._stream(text + end)

    def enter(self, mode: Mode, *subjects: object) -> None:
        """Change mode. `subjects` are the parts of the config that the new mode's commands edit."""
        self.mode, self._subjects = mode, subjects

    def subjects(self, kind: type[Subject]) -> list[Subject]:
        return [subject for subject in self._subjects if isinstance(subject, kind)]

    def subject(self, kind: type[Subject]) -> Subject:
        return self.subjects(kind)[0]

    @property
    def interfaces(self) -> list[Interface]:
        return self.subjects(Interface)

    def is_own_by_mistake(self, address: IPv4Address | IPv6Address | None) -> bool:
        """Whether an address given for another router is this one's.

        An interface can be given it afterwards, so a stored config may say so, and must still load.
        """
        return not self.reads_stored and self.config.has_address(address)

    def log_out(self) -> Dialogue:
        self.enter(USER)
        self._boots = self.device.boots
        if self.is_remote:
            self.closed = True
        elif self._greeting:
            yield from self._greeting(self)

    # From a line to a command.

    def _take(self, typed: str) -> None:
        if len(typed) > LONGEST_LINE:
            raise Rejected(f"% The line is longer than {LONGEST_LINE} characters.")
        line = _SPACE.sub(" ", _UNPRINTABLE.sub("", typed))
        if self._boots != self.device.boots:
            self.hang_up()
            self._resume(self.log_out())
        elif self._dialogue:
            self._resume(self._dialogue, line)
        elif line.endswith("?") and not self.reads_stored and not line.lstrip().startswith("!"):
            self.say(self.help(line[:-1]))
        else:
            if line.strip(CTRL_C + " ") and line.lstrip()[0] not in "!#":
                self._execute(line.rstrip())
            if self.mode.configures and typed.endswith((CTRL_C, CTRL_Z)):
                self.enter(PRIVILEGED)

    def _locate(self, line: str) -> tuple[Mode, int, int | None]:
        """The mode whose command `line` holds, the column at which that starts, and where an output filter does."""
        do = _DO.match(line) if self.mode.configures else None
        mode, start = (PRIVILEGED, do.end()) if do else (self.mode, 0)
        piped = _SHOW_WITH_FILTER.match(line, start) if mode in (USER, PRIVILEGED) else None
        return mode, start, piped.end() if piped else None

    def _options(self, line: str) -> dict[str, str]:
        mode, start, pipe = self._locate(line)
        try:
            return grammar(FILTER if pipe else mode, self.device.kind).options(line[pipe or start :])
        except NoMatch:
            return {}

    def _execute(self, line: str) -> None:
        mode, start, pipe = self._locate(line)
        found_in, match = self._parse(mode, line, start, pipe and pipe - 1)
        self.command = match.command
        if match.command.support is not Support.NOT_EMULATED:
            _refuse_overlong(match)
        keep: filters.Filter = list
        if pipe:
            _, chosen = self._parse(FILTER, line, pipe, None)
            keep = chosen.command.handler(**chosen.arguments)
        if found_in is not mode:
            self.enter(found_in, *self._subjects)
        before = self.mode, self._subjects
        # Pings and logins take their time, so only what reads or edits the config holds the lock.
        with self.device.lock if mode.configures or match.keywords[0] in ("show", "ip") else nullcontext():
            result: str | list[str] | Dialogue | None = match.command.handler(self, **match.arguments)
            if isinstance(result, Generator):
                self._resume(result)
            elif result:
                for printed in keep((result if isinstance(result, str) else "\n".join(result)).split("\n")):
                    self.say(printed)
            if mode.configures:
                self.device.commit()
        if start and not self._dialogue:
            self.mode, self._subjects = before

    def _parse(self, mode: Mode, line: str, start: int, end: int | None) -> tuple[Mode, Match]:
        """A line that a sub-mode does not know is tried in the modes above it, which is how configs paste."""
        failures: list[NoMatch] = []
        refusals: list[tuple[Mode, Match]] = []
        candidate: Mode | None = mode
        while candidate:
            try:
                match = grammar(candidate, self.device.kind).parse(line[start:end])
            except NoMatch as failure:
                failures.append(failure)
                if failure.mistake is Mistake.INCOMPLETE:
                    break
            else:
                if match.command.support is not Support.NOT_EMULATED:
                    return candidate, match
                refusals.append((mode, match))
            candidate = candidate.parent
        if refusals:
            return refusals[0]
        furthest = max(failures, key=lambda failure: failure.column)
        raise Rejected(self._complaint(furthest.mistake, line, start + furthest.column))

    def _complaint(self, mistake: Mistake, line: str, column: int) -> str:
        if self.mode is HOST:
            program = line.split()[0]
            if column <= line.index(program):
                return f"{program}: command not found. This host has no shell; type help for its commands."
            return f"{program}: bad or missing argument. Type help for the forms that this host takes."
        if mistake is Mistake.AMBIGUOUS:
            return f'% Ambiguous command:  "{line}"'
        if mistake is Mistake.INCOMPLETE:
            return "% Incomplete command."
        return f"{' ' * (len(self.prompt) + column)}^\n% Invalid input detected at '^' marker."

    def _resume(self, dialogue: Dialogue, answer: str | None = None) -> None:
        self._dialogue = self._ask = None
        try:
            self._ask = next(dialogue) if answer is None else dialogue.send(answer)
        except StopIteration:
            return
        self._dialogue = dialogue


def _refuse_overlong(match: Match) -> None:
    for token, text, _ in match.taken:
        if token.argument and (longest := token.argument.longest) and len(text) > longest:
            raise Rejected(f"% A {'text' if token.argument.takes_rest else 'word'} has at most {longest} characters.")

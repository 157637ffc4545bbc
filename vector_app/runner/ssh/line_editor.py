"""The line being typed at a remote terminal.

asyncssh has an editor, but it echoes input as it arrives, a pasted password included, and breaks a long line at the
margin. Automation clients wait for the exact echo of each line, after its prompt.
"""

from collections import deque
from collections.abc import Callable

from prompt_toolkit.keys import Keys
from prompt_toolkit.utils import get_cwidth

from vector_app.network.ios.console import LONGEST_LINE

HISTORY = 100
DEFAULT_WIDTH = 80
ERASE_BELOW = "\x1b[J"


class LineEditor:
    def __init__(self, write: Callable[[str], None]) -> None:
        self.width = DEFAULT_WIDTH
        self.line = ""
        self._write = write
        self._prompt, self._is_secret, self._cursor = "", False, 0
        self._history: deque[str] = deque(maxlen=HISTORY)
        self._steps_back = 0

    def begin(self, prompt: str, line: str = "", *, secret: bool = False) -> None:
        self._prompt, self._is_secret, self._steps_back = prompt, secret, 0
        self.line, self._cursor = line, len(line)
        self._write(prompt + line)

    def finish(self, mark: str = "") -> str:
        """Go to a new row, after showing the key that ended this one."""
        self.replace(self.line)
        self._write(f"{mark}\n")
        return self.line

    def remember(self) -> None:
        if self.line.strip() and not self._is_secret:
            self._history.appendleft(self.line)

    def press(self, key: str) -> None:
        """`key` is a character, or one of `Keys`. A key with no meaning here does nothing."""
        before, after = self.line[: self._cursor], self.line[self._cursor :]
        match key:
            case Keys.Backspace:
                self.replace(before[:-1], after)
            case Keys.Delete | Keys.ControlD:
                self.replace(before, after[1:])
            case Keys.Left | Keys.ControlB:
                self.replace(before[:-1], before[-1:] + after)
            case Keys.Right | Keys.ControlF:
                self.replace(before + after[:1], after[1:])
            case Keys.Home | Keys.ControlA:
                self.replace("", self.line)
            case Keys.End | Keys.ControlE:
                self.replace(self.line)
            case Keys.ControlU | Keys.ControlX:
                self.replace("", after)
            case Keys.ControlK:
                self.replace(before)
            case Keys.ControlW:
                self.replace(before[: before.rstrip().rfind(" ") + 1], after)
            case Keys.Up | Keys.ControlP:
                self._recall(self._steps_back + 1)
            case Keys.Down | Keys.ControlN:
                self._recall(self._steps_back - 1)
            # One character too many is kept, so that the console refuses the line and does not run a part of it.
            case _ if len(key) == 1 and key.isprintable() and len(self.line) <= LONGEST_LINE:
                self.replace(before + key, after)

    def replace(self, before: str, after: str = "") -> None:
        """Make the line these two parts, with the cursor between them."""
        old, old_cursor = self.line, self._cursor
        self.line, self._cursor = before + after, len(before)
        if self._is_secret:
            return
        if old_cursor == len(old) and not after and before.startswith(old):
            self._write(before[len(old) :])
            return
        self._write(self._leave_margin(old) if old_cursor == len(old) else "")
        self._write(self._move(old[:old_cursor], "") + self.line + self._leave_margin(self.line) + ERASE_BELOW)
        self._write(self._move(self.line, before))

    def _recall(self, steps_back: int) -> None:
        if 0 <= steps_back <= len(self._history) and not self._is_secret:
            self._steps_back = steps_back
            self.replace(self._history[steps_back - 1] if steps_back else "")

    def _place(self, text: str) -> tuple[int, int]:
        """The row and column that follow the prompt and `text`."""
        return divmod(sum(map(get_cwidth, self._prompt + text)), self.width)

    def _leave_margin(self, text: str) -> str:
        """A terminal that has filled a row keeps its cursor there until the next character comes."""
        return " \b" if self._place(text)[1] == 0 else ""

    def _move(self, source: str, target: str) -> str:
        """Takes the cursor back, from the end of one start of the line to the end of a shorter one."""
        (from_row, _), (row, column) = self._place(source), self._place(target)
        up = f"\x1b[{from_row - row}A" if from_row > row else ""
        return "" if source == target else f"{up}\x1b[{column + 1}G"

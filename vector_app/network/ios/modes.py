"""Console modes, as data. A protocol with a mode of its own declares it beside its commands."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from typing import Any, TypeVar

from vector_app.network.discovery import import_modules
from vector_app.network.ios.grammar import Command, Grammar, Support
from vector_app.network.lab.topology import DeviceKind

Handler = TypeVar("Handler", bound=Callable[..., Any])
MODES: list["Mode"] = []


@dataclass(eq=False)
class Mode:
    name: str
    prompt: str = ""
    parent: "Mode | None" = None
    """Where `exit` leads, and where a line that this mode does not know is tried next."""
    includes: tuple["Mode", ...] = ()
    """Modes whose commands work here too."""
    commands: list[tuple[Command, DeviceKind | None]] = field(default_factory=list)

    def __post_init__(self) -> None:
        MODES.append(self)

    @property
    def configures(self) -> bool:
        return self is CONFIG or bool(self.parent and self.parent.configures)

    def command(self, *patterns: str, only: DeviceKind | None = None) -> Callable[[Handler], Handler]:
        """Register a handler, which gets the console and then whichever of the pattern's names it declares.

        Its docstring is its help. It prints by returning text or a list of lines, refuses by raising `Rejected`,
        and asks a question by yielding an `Ask`.
        """

        def register(handler: Handler) -> Handler:
            summary = (handler.__doc__ or "").partition("\n")[0].rstrip(".")
            for pattern in patterns:
                self.add(pattern, handler, summary, only=only)
            return handler

        return register

    def add(
        self,
        pattern: str,
        handler: Callable[..., Any],
        help: str,
        support: Support = Support.EMULATED,
        only: DeviceKind | None = None,
    ) -> None:
        self.commands.append((Command(pattern, handler, help, support), only))

    def commands_for(self, kind: DeviceKind) -> list[Command]:
        load_commands()
        shared = (*self.includes, ANY_CONFIG) if self.configures else self.includes
        return [command for mode in (self, *shared) for command, only in mode.commands if only in (None, kind)]


@cache
def load_commands() -> None:
    import_modules("vector_app.network.ios.commands")
    import_modules("vector_app.network.ios.show")


@cache
def grammar(mode: Mode, kind: DeviceKind) -> Grammar:
    return Grammar(mode.commands_for(kind))


USER = Mode("user EXEC", ">")
PRIVILEGED = Mode("privileged EXEC", "#", includes=(USER,))
ANY_CONFIG = Mode("every configuration mode")
CONFIG = Mode("global configuration", "(config)#")
INTERFACE = Mode("interface configuration", "(config-if)#", CONFIG)
SUBINTERFACE = Mode("subinterface configuration", "(config-subif)#", CONFIG, includes=(INTERFACE,))
INTERFACE_RANGE = Mode("interface range configuration", "(config-if-range)#", CONFIG, includes=(INTERFACE,))
LINE = Mode("line configuration", "(config-line)#", CONFIG)
FILTER = Mode("output filter")
HOST = Mode("host", "$ ")

"""`passive-interface`, for any router mode."""

from collections.abc import Callable

from vector_app.network.ios.commands.interfaces import existing
from vector_app.network.ios.config.passive import PassiveInterfaces
from vector_app.network.ios.console import Console
from vector_app.network.ios.modes import Mode


def has_passive_interfaces(mode: Mode, held: Callable[[Console], PassiveInterfaces]) -> None:
    """Give a router mode the command. `held` finds the passive interfaces of the process being configured."""

    @mode.command("[no] passive-interface {default|<name:interface>}")
    def passive_interface(console: Console, name: str | None = None, no: bool = False) -> None:
        """Suppress routing updates on an interface."""
        held(console).set(name and existing(console.config, name).name, not no)

"""How to reach an outside server. This imports no SDK, which every process would otherwise load."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class ServerConfig:
    """It has a `command` or a `url`."""

    name: str
    command: tuple[str, ...] = ()
    url: str = ""
    environment: Mapping[str, str] = field(default_factory=dict, repr=False)
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    safe_tools: frozenset[str] = frozenset()
    """By the server's own names, those that need no approval."""
    seconds: float = 30

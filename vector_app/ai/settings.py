"""Read from the environment when asked for, so that the command line needs no Django."""

import os
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from vector_app.ai.errors import NotConfigured
from vector_app.ai.models import AIModel

DEFAULT_BASE_URL = "https://api.anthropic.com"
DEFAULT_TOKEN_BUDGET = 1_000_000


@dataclass(frozen=True)
class Service:
    api_key: str = field(repr=False)
    base_url: str = DEFAULT_BASE_URL

    @classmethod
    def from_environment(cls) -> "Service":
        return cls(_setting("ANTHROPIC_API_KEY"), _setting("ANTHROPIC_BASE_URL") or DEFAULT_BASE_URL)

    @property
    def host(self) -> str:
        """The address without a password or a path, which may be secret."""
        return urlsplit(self.base_url).netloc.rpartition("@")[2]

    def check(self) -> None:
        if not self.api_key:
            raise NotConfigured("ANTHROPIC_API_KEY is not set.")
        if not all("!" <= character <= "~" and character not in "\"'" for character in self.api_key):
            raise NotConfigured("ANTHROPIC_API_KEY holds a space, a quote or another character that no key has.")
        try:
            usable = urlsplit(self.base_url).scheme in ("http", "https") and self.host
        except ValueError:
            usable = False
        if not usable:
            raise NotConfigured("ANTHROPIC_BASE_URL must be an address that starts with https:// or http://.")


def control_model() -> str:
    """For quick decisions."""
    return _setting("VECTOR_CONTROL_MODEL") or AIModel.CLAUDE_HAIKU_4_5


def design_model() -> str:
    """For design and prose."""
    return _setting("VECTOR_DESIGN_MODEL") or AIModel.CLAUDE_SONNET_5_6


def assistant_model() -> str:
    return _setting("VECTOR_ASSISTANT_MODEL") or design_model()


def token_budget() -> int:
    """For one lab: its conversation and every generation of it."""
    text = _setting("VECTOR_LAB_TOKEN_BUDGET") or str(DEFAULT_TOKEN_BUDGET)
    if not text.isdecimal():
        raise NotConfigured(f"VECTOR_LAB_TOKEN_BUDGET must be a whole number, such as 300000, not {text!r}.")
    return int(text)


def path_in_use() -> str:
    """What reads requests and writes labs, in a sentence. Raises `NotConfigured` if a key is set but cannot be used."""
    service = Service.from_environment()
    if not service.api_key:
        return "The built-in rules make labs. Set ANTHROPIC_API_KEY to use Claude."
    service.check()
    return (
        f"Claude makes labs, at {service.host}: {control_model()} plans and {design_model()} designs and writes, "
        f"with {token_budget():,} tokens for each lab."
    )


def _setting(name: str) -> str:
    return os.environ.get(name, "").strip()

from dataclasses import dataclass
from functools import singledispatch

from vector_app.network.emulator.network import Network
from vector_app.network.lab.checks import Check


@dataclass(frozen=True)
class Seen:
    passed: bool
    observed: str
    """What was seen, on a pass too."""


@singledispatch
def look(check: Check, network: Network) -> Seen:
    """Make one observation, now. Each module of `grading.checks` registers its kinds of check."""
    raise TypeError(f"nothing observes a check of type {check.type}")

"""The one network that both emulators run: four OSPF routers in a ring, each with a loopback."""

from dataclasses import dataclass
from typing import NamedTuple

from benchmarks.processes import megabytes

ROUTERS = ("R1", "R2", "R3", "R4")
NETWORK_TYPES = ("point-to-point", "broadcast")
DEADLINE_SECONDS = 30
POLL_SECONDS = 0.02


class Port(NamedTuple):
    number: int
    address: str
    peer: str


def loopback(router: str) -> str:
    return f"10.255.0.{ROUTERS.index(router) + 1}"


def ports(router: str) -> tuple[Port, Port]:
    """Port 0 leads to the next router's port 1. Every link is a /30."""
    at = ROUTERS.index(router)
    before, after = (at - 1) % len(ROUTERS), (at + 1) % len(ROUTERS)
    return Port(0, f"10.0.{at}.1", ROUTERS[after]), Port(1, f"10.0.{before}.2", ROUTERS[before])


SOURCE, TARGET = "R1", loopback("R3")


@dataclass(frozen=True)
class Start:
    """One cold start, up to the first answered ping."""

    seconds: float
    megabytes_a_router: float


def megabytes_a_router(pids: list[int]) -> float:
    return megabytes(pids) / len(ROUTERS)

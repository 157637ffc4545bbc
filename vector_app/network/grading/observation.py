"""Observes checks, and only on a network that has settled."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext

from vector_app.network.discovery import import_modules
from vector_app.network.emulator.network import Network
from vector_app.network.grading.choices import look_on_their_plan
from vector_app.network.grading.observer import Seen, look
from vector_app.network.ios.errors import NotRunning
from vector_app.network.lab.checks import Check
from vector_app.network.lab.results import Observation
from vector_app.network.lab.topology import Link

THREADS = 16
NEVER_SETTLED = Seen(False, "the network kept changing, and never settled")

import_modules("vector_app.network.grading.checks")


def observe(network: Network, checks: Sequence[Check]) -> list[Observation]:
    """One observation for each check, in order. Checks that cut the same link share one cut."""
    seen: dict[int, Seen] = {}
    for link in sorted(dict.fromkeys(check.cut for check in checks), key=lambda link: link is not None):
        group = {index: check for index, check in enumerate(checks) if check.cut == link}
        with cut_for_a_check(network, link) if link else nullcontext():
            seen.update(zip(group, _while_settled(network, list(group.values())), strict=True))
    return [
        Observation(check=str(check), passed=seen[index].passed, observed=seen[index].observed)
        for index, check in enumerate(checks)
    ]


@contextmanager
def cut_for_a_check(network: Network, link: Link) -> Iterator[None]:
    """Afterwards the network is as it was, so that neither the next check nor the learner finds a trace of the cut."""
    network.settle()
    places = network.places()
    with network.cut(link):
        yield
    network.settle()
    network.restore_places(places)


def _while_settled(network: Network, checks: list[Check]) -> list[Seen]:
    def look_at_all() -> list[Seen]:
        with ThreadPoolExecutor(THREADS) as pool:
            return list(pool.map(lambda check: _look(check, network), checks))

    return network.while_settled(look_at_all) or [NEVER_SETTLED] * len(checks)


def _look(check: Check, network: Network) -> Seen:
    try:
        return look_on_their_plan(check, network) if check.follows else look(check, network)
    except NotRunning:
        return Seen(False, f"{check.device} is a {network.nodes[check.device].kind}, which has no such state")

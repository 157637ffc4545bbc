"""Silence means something only if the lab had the time to answer.

Switches and DHCP servers are processes, and on a busy machine they wait for a processor while a probe's clock runs.
"""

import time
from collections.abc import Callable
from typing import TypeVar

from vector_app.network.emulator.sandbox import Sandbox

Result = TypeVar("Result")

NEGLIGIBLE = 0.05
TIME_TO_ANSWER = 0.3
"""How long they must have been free to run. On an idle machine an answer takes a few milliseconds."""
TRIES = 6
LONGEST = 5.0


def patiently(
    sandbox: Sandbox, probe: Callable[[float], Result], timeout: float, is_silent: Callable[[Result], bool]
) -> Result:
    """`probe(timeout)`, made again with more time if it drew nothing while they were held up."""
    pids = list(sandbox.forwarders)
    if not pids:
        return probe(timeout)
    allowed = timeout
    for _ in range(TRIES):
        waited, started = sandbox.seconds_waited(pids), time.monotonic()
        result = probe(allowed)
        if not is_silent(result):
            break
        elapsed = time.monotonic() - started
        # The kernel counts a wait only when it ends, and one for a disk or a debugger never.
        is_still_behind = sandbox.catch_up(pids) > NEGLIGIBLE
        held_up = elapsed if is_still_behind else sandbox.seconds_waited(pids) - waited
        if not is_still_behind and (held_up < NEGLIGIBLE or elapsed - held_up > TIME_TO_ANSWER):
            break
        allowed = min(timeout + 2 * held_up, LONGEST)
    return result

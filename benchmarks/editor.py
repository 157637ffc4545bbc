"""Times the editor agent's stream through the route and a worker of a real `vector-labs up`, with no model."""

import tempfile
import time
from pathlib import Path
from statistics import median
from typing import Any

import click

from benchmarks.report import at_most, conclude, percentile, table
from tests.editor import order
from tests.editor.streams import events_from
from tests.server import Server

FIRST_MILLISECONDS, COMPLETE_MILLISECONDS = 200, 1000
MESSAGE, DEVICES = "ten routers in a ring with a PC on each", 20


def timed(server: Any) -> tuple[float, float]:
    """Milliseconds from sending the request to its first event, and to its last."""
    started = time.monotonic()
    with events_from(server, "/api/workflows/chat", {"message": MESSAGE}) as stream:
        arrivals = [(event, 1000 * (time.monotonic() - started)) for event in stream]
    last = order.check((event for event, _ in arrivals), "creating")[-1]
    if last.get("metadata", {}).get("nodeCount") != DEVICES:
        raise SystemExit(f"The run ended with {last}")
    return arrivals[0][1], arrivals[-1][1]


@click.command(help=__doc__)
@click.option("--repeats", default=40, type=click.IntRange(2, 1000), show_default=True)
def main(repeats: int) -> None:
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder), ANTHROPIC_API_KEY="") as server:
        cold, *warm = (timed(server) for _ in range(repeats + 1))
    targets = {"The first event": FIRST_MILLISECONDS, f"A complete draft of {DEVICES} devices": COMPLETE_MILLISECONDS}
    times = dict(zip(targets, zip(*warm, strict=True), strict=True))
    rows = ((name, f"{first:.0f}", f"{median(times[name]):.0f}") for name, first in zip(targets, cold, strict=True))
    table(["Milliseconds to", "First run after `up`", "Median"], rows)
    conclude(
        *(at_most(f"{name}, 95th percentile", percentile(times[name]), most, "ms") for name, most in targets.items())
    )


if __name__ == "__main__":
    main()

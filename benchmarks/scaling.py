"""Compares the cost of a proven OSPF lab of 20 routers with that of 2: its time, its CPU and its peak memory."""

import resource
import time
from collections import defaultdict
from statistics import median

import click

from benchmarks import processes
from benchmarks.generation import ONLY_START, generating, ring_of, seconds_to_prove
from benchmarks.report import at_most, conclude, spread, table
from vector_app.network.emulator.machine import frr_directory

FEW, MANY, MOST_RATIO = 2, 20, 12
PROMPTS = {"Python's start": ONLY_START, f"{FEW} routers": f"OSPF on {FEW} routers", f"{MANY} routers": ring_of(MANY)}
UNITS = {"Time": ("s", 2), "CPU": ("s", 2), "Peak memory": ("MB", 0)}
SAMPLE_SECONDS = 0.05


def watched(prompt: str) -> tuple[float, float]:
    """The CPU seconds and peak megabytes of the command and all under it. Watching slows it, so it is not timed."""
    before, peak = cpu_of_ended_children(), 0.0
    daemons: dict[int, float] = {}
    with generating(prompt) as run:
        while run.poll() is None:
            family = [run.pid, *processes.descendants(run.pid)]
            peak = max(peak, processes.megabytes(family))
            # Daemons end with their lab and nobody waits for them, so they are the only ones that Linux does not sum.
            for pid in (pid for pid in family if processes.program(pid).parent == frr_directory()):
                daemons[pid] = max(daemons.get(pid, 0), processes.cpu_seconds(pid))
            time.sleep(SAMPLE_SECONDS)
    return cpu_of_ended_children() - before + sum(daemons.values()), peak


def cpu_of_ended_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


@click.command(help=__doc__)
@click.option("--repeats", type=click.IntRange(1), default=5, show_default=True)
def main(repeats: int) -> None:
    samples: defaultdict[tuple[str, str], list[float]] = defaultdict(list)
    seconds_to_prove(ring_of(4))  # Warms the caches.
    for repeat in range(1, repeats + 1):
        click.echo(f"round {repeat} of {repeats}", err=True)
        for name, prompt in PROMPTS.items():
            for cost, value in zip(UNITS, (seconds_to_prove(prompt), *watched(prompt)), strict=True):
                samples[cost, name].append(value)
    rows = ((cost, *(spread(samples[cost, name], *unit) for name in PROMPTS)) for cost, unit in UNITS.items())
    table(["Cost", *PROMPTS], rows)
    figures = []
    for cost in UNITS:
        start, few, many = (median(samples[cost, name]) for name in PROMPTS)
        figures += [
            at_most(f"{cost}, {MANY} routers against {FEW}", many / few, MOST_RATIO, "times", 1),
            at_most("The same, without Python's start", (many - start) / (few - start), MOST_RATIO, "times", 1),
        ]
    conclude(*figures)


if __name__ == "__main__":
    main()

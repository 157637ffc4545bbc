"""Compares Vector Labs with munet on a ring of 4 OSPF routers."""

import os
import subprocess
from collections import defaultdict
from collections.abc import Iterator
from statistics import median

import click

from benchmarks import generation, ours, peer
from benchmarks.report import Figure, at_most, conclude, spread, table
from benchmarks.ring_network import NETWORK_TYPES

START_RATIO, GENERATE_RATIO, MEGABYTES_A_ROUTER = 0.6, 2, 25

Samples = defaultdict[tuple[str, str], list[float]]


def measure(munet: str, samples: Samples) -> None:
    """One of everything, so that a change in the machine's load falls on both sides."""
    for network_type in NETWORK_TYPES:
        theirs = peer.start_munet(munet, network_type)
        start, with_python = ours.start_ours(network_type)
        samples["munet", network_type].append(theirs.seconds)
        samples["ours", network_type].append(start.seconds)
        samples["ours with Python", network_type].append(with_python)
        samples["munet", "memory"].append(theirs.megabytes_a_router)
        samples["ours", "memory"].append(start.megabytes_a_router)
    samples["ours", "generate"].append(generation.seconds_to_prove(generation.ring_of(4)))


def times(samples: Samples) -> Iterator[tuple[str, list[float], list[float], float | None]]:
    """Each measure with our samples, munet's, and the greatest ratio allowed."""
    for kind in NETWORK_TYPES:
        munet = samples["munet", kind]
        yield f"Start to first ping, {kind}", samples["ours", kind], munet, START_RATIO
        yield "The same, with Python's start and our imports", samples["ours with Python", kind], munet, None
    quickest = min((samples["munet", kind] for kind in NETWORK_TYPES), key=median)
    yield "Prompt to proven lab", samples["ours", "generate"], quickest, GENERATE_RATIO


def report(samples: Samples) -> None:
    rows, figures = [], list[Figure]()
    for name, mine, theirs, most in times(samples):
        ratio = median(mine) / median(theirs)
        rows.append((name, spread(mine, "s"), spread(theirs, "s"), f"{ratio:.2f}"))
        figures += [at_most(name, ratio, most, "times munet", 2)] if most else []
    mine, theirs = samples["ours", "memory"], samples["munet", "memory"]
    rows.append(
        ("PSS a router", spread(mine, "MB", 1), spread(theirs, "MB", 1), f"{median(mine) / median(theirs):.2f}")
    )
    table(["Measure", "Vector Labs", "munet", "Ratio"], rows)
    conclude(*figures, at_most("PSS a router", median(mine), MEGABYTES_A_ROUTER, "MB", 1))


@click.command(help=__doc__)
@peer.munet_option
@click.option("--repeats", type=click.IntRange(1), default=5, show_default=True)
def main(munet: str, repeats: int) -> None:
    version = subprocess.check_output([munet, "--version"], text=True).strip()
    click.echo(f"munet {version}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}, medians of {repeats}\n")
    samples: Samples = defaultdict(list)
    for repeat in range(repeats + 1):
        click.echo(f"round {repeat} of {repeats}" if repeat else "warming up", err=True)
        measure(munet, samples if repeat else defaultdict(list))
    report(samples)


if __name__ == "__main__":
    main()

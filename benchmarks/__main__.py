"""`python -m benchmarks`: prints each figure beside its target, and exits with 1 if one is missed."""

import os
import shutil
import subprocess
from collections import defaultdict
from pathlib import Path
from statistics import median

import click

from benchmarks import ours, peer, ring

START_RATIO, GENERATE_RATIO, MEGABYTES_A_ROUTER = 0.6, 3, 25

Samples = defaultdict[tuple[str, str], list[float]]


def measure(munet: str, samples: Samples) -> None:
    """One of everything, so that a change in the machine's load falls on both sides."""
    for network_type in ring.NETWORK_TYPES:
        theirs = peer.start_munet(munet, network_type)
        start, with_python = ours.start_ours(network_type)
        samples["munet", network_type].append(theirs.seconds)
        samples["ours", network_type].append(start.seconds)
        samples["ours with Python", network_type].append(with_python)
        samples["munet", "memory"].append(theirs.megabytes_a_router)
        samples["ours", "memory"].append(start.megabytes_a_router)
    samples["ours", "generate"].append(ours.generate())


def report(samples: Samples) -> bool:
    def shown(values: list[float], unit: str) -> str:
        return f"{median(values):.2f} {unit} ({min(values):.2f} to {max(values):.2f})"

    def row(name: str, mine: list[float], theirs: list[float], unit: str, most: float | None) -> bool:
        ratio = median(mine) / median(theirs)
        met = most is None or (ratio if unit == "s" else median(mine)) <= most
        target = "" if most is None else f"at most {most}{'' if unit == 's' else ' MB'}: {'met' if met else 'MISSED'}"
        click.echo(f"| {name} | {shown(mine, unit)} | {shown(theirs, unit)} | {ratio:.2f} | {target} |")
        return met

    click.echo("| Measure | Vector Labs | munet | Ratio | Target |\n|---|---|---|---|---|")
    met = []
    for kind in ring.NETWORK_TYPES:
        munet = samples["munet", kind]
        met.append(row(f"Start to first ping, {kind}", samples["ours", kind], munet, "s", START_RATIO))
        row("The same, with Python's start and our imports", samples["ours with Python", kind], munet, "s", None)
    quickest = min((samples["munet", kind] for kind in ring.NETWORK_TYPES), key=median)
    met.append(row("Prompt to proven lab", samples["ours", "generate"], quickest, "s", GENERATE_RATIO))
    met.append(row("PSS a router", samples["ours", "memory"], samples["munet", "memory"], "MB", MEGABYTES_A_ROUTER))
    return all(met)


@click.command()
@click.option("--munet", default="munet", show_default=True, help="The munet program.")
@click.option("--repeats", type=click.IntRange(1), default=5, show_default=True)
def main(munet: str, repeats: int) -> None:
    """Compare Vector Labs with munet on a ring of 4 OSPF routers."""
    if not (found := shutil.which(munet)):
        raise click.UsageError(f"{munet} was not found. Install munet in an environment of its own, and give --munet.")
    if os.geteuid():
        raise click.UsageError("munet needs root, so run this with sudo.")
    version = subprocess.check_output([found, "--version"], text=True).strip()
    click.echo(f"munet {version}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}, medians of {repeats}\n")
    samples: Samples = defaultdict(list)
    for repeat in range(repeats + 1):
        click.echo(f"round {repeat} of {repeats}" if repeat else "warming up", err=True)
        measure(str(Path(found).absolute()), samples if repeat else defaultdict(list))
    raise SystemExit(0 if report(samples) else 1)


main()

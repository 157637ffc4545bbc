"""Runs every benchmark in turn, or those NAMED, and exits with 1 if any missed a target. Use a quiet machine.

Each is also a command, with options of its own: python -m benchmarks.ring --help
"""

import subprocess
import sys
import time
from pathlib import Path

import click

from benchmarks import peer
from benchmarks.report import table

NAMES = (
    "ring",
    "scaling",
    "requests",
    "classroom",
    "gradings",
    "polling",
    "formations",
    "editor",
    "retrieval",
    "imports",
    "exports",
    "topics",
    "wrong_answers",
)
BESIDE_MUNET = {"ring", "requests", "classroom"}
OUTSIDE_FILES = {"requests": "requests.jsonl", "imports": "."}
"""What each of these reads, in the folder of `--data`."""
MISSED = "MISSED"


def run(name: str, munet: str, data: Path | None) -> str:
    """Each gets a process of its own, so that it neither warms nor burdens the next."""
    command = [sys.executable, "-m", f"benchmarks.{name}", *(["--munet", munet] if name in BESIDE_MUNET else [])]
    if name in OUTSIDE_FILES:
        if not data:
            return "skipped: it needs --data"
        if not (path := data / OUTSIDE_FILES[name]).exists():
            return f"skipped: there is no {path}"
        command.append(str(path))
    click.echo(f"## {name}\n")
    return MISSED if subprocess.run(command, check=False).returncode else "met"


@click.command(help=__doc__, epilog=f"The names are {', '.join(NAMES)}.")
@click.argument("named", nargs=-1, type=click.Choice(NAMES), metavar="[NAMED]...")
@click.option("--munet", default="munet", show_default=True, help="The munet program, for those that run beside it.")
@click.option(
    "--data",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder with requests.jsonl, and with CML and containerlab files at any depth.",
)
def main(named: tuple[str, ...], munet: str, data: Path | None) -> None:
    chosen = named or NAMES
    if BESIDE_MUNET.intersection(chosen):
        munet = peer.located(munet)
    rows = []
    for name in chosen:
        started = time.monotonic()
        rows.append((name, run(name, munet, data), f"{time.monotonic() - started:.0f}"))
    table(["Benchmark", "Targets", "Seconds"], rows)
    sys.exit(any(outcome == MISSED for _, outcome, _ in rows))


if __name__ == "__main__":
    main(prog_name="python -m benchmarks")

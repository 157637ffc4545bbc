"""Imports and starts every lab file under FOLDER, and derives and proves a graded lab from each pair of them.

A pair is two files whose names differ only in `initial` or `start` against `solution` or `solved`.
"""

import re
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

import click

from benchmarks.report import Figure, all_of, conclude
from vector_app.network.emulator.network import Network
from vector_app.network.formats.importing import Imported, read_lab
from vector_app.network.formats.importing.report import Fate
from vector_app.network.formats.pairs import NotAPair, Pair, derive
from vector_app.network.grading.proof import prove
from vector_app.network.lab.file import LabFileError
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.results import Verdict

LEAST_ACCEPTED, FEWEST_PAIRS = 0.97, 2


def failure_to_start(lab: Lab) -> str:
    with Network(lab.topology, lab.configs) as network:
        if not network.settle():
            return "it never settled"
        if network.rejected:
            return f"`{network.rejected[0].input.strip()}` was rejected"
        return str(network.missing or "")


def pairs(paths: list[Path]) -> Iterator[tuple[Path, Path]]:
    for start in paths:
        for word in ("solution", "solved"):
            solved = start.with_name(re.sub("initial|start", word, start.name, flags=re.IGNORECASE))
            yield from ((start, each) for each in paths if each != start and str(each).lower() == str(solved).lower())


def grade(start: Lab, solved: Lab, thorough: bool) -> tuple[bool, str]:
    try:
        lab = derive(Pair.of(start, solved)).lab
    except NotAPair as reason:
        return False, str(reason)
    proof = prove(lab, thorough=thorough)
    if proof.verdict is not Verdict.PASSED:
        return False, f"not proven: {proof.cure or proof.problems[0].message}"
    return True, f"proven, with {len(lab.tasks)} tasks and {len(lab.checks)} checks"


def lines_accepted(labs: Iterable[Imported]) -> Iterator[Figure]:
    lines = sum((each.report.lines for each in labs if each.report.source == "CML"), Counter[Fate]())
    if total := lines.total():
        share, counts = 1 - lines[Fate.DROPPED] / total, ", ".join(f"{lines[fate]:,} {fate}" for fate in Fate)
        shown = f"{share:.1%} of {total:,}: {counts}"
        yield Figure("IOS lines accepted", shown, f"at least {LEAST_ACCEPTED:.0%}", share >= LEAST_ACCEPTED)


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--start/--no-start", default=True, help="Whether to start each lab.")
@click.option("--thorough", is_flag=True, help="Prove the pairs thoroughly.")
def main(folder: Path, start: bool, thorough: bool) -> None:
    paths = sorted(path for path in folder.rglob("*") if path.suffix in (".yaml", ".yml"))
    labs: dict[Path, Imported] = {}
    started = []
    for path in paths:
        began = time.monotonic()
        try:
            labs[path] = read_lab(path, folder)
        except LabFileError as error:
            click.echo(f"refused: {str(error).splitlines()[0]}")
            continue
        failure = failure_to_start(labs[path].lab) if start else ""
        started.append(not failure)
        outcome = failure or ("started" if start else "imported")
        click.echo(f"{path.relative_to(folder)}: {outcome} ({time.monotonic() - began:.1f} s)")
    proven = []
    for first, second in pairs(list(labs)):
        began = time.monotonic()
        is_proven, outcome = grade(labs[first].lab, labs[second].lab, thorough)
        proven.append(is_proven)
        click.echo(f"pair {first.relative_to(folder)}: {outcome} ({time.monotonic() - began:.1f} s)")
    fewest = min(FEWEST_PAIRS, len(proven))
    conclude(
        Figure("Files that import", f"{len(labs)} of {len(paths)}", "at least one", bool(labs)),
        *[all_of("Of those, labs that start", started)] * start,
        *lines_accepted(labs.values()),
        Figure("Pairs proven", f"{sum(proven)} of {len(proven)}", f"at least {fewest}", sum(proven) >= fewest),
    )


if __name__ == "__main__":
    main()

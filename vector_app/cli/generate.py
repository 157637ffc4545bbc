from pathlib import Path

import click

from vector_app.ai.ledger import Ledger
from vector_app.cli.exits import EXIT_STATUS, BadInput, MachineCannot
from vector_app.generation.pipeline import NeedsModel, Pipeline, Work
from vector_app.generation.studio import outage_in_planning
from vector_app.network.formats.bundle import write_bundle
from vector_app.network.lab.lab import BUILT_IN
from vector_app.network.lab.spec import ImpossibleSpec
from vector_app.planning import plan_with_defaults


@click.command()
@click.argument("text")
@click.option("--out", required=True, type=click.Path(file_okay=False, writable=True, path_type=Path), metavar="DIR")
@click.option("--seed", default=0, type=click.IntRange(min=0), help="Picks a variant of the lab.")
@click.option("--dry-run", is_flag=True, help="Write the lab without proving it.")
@click.option("--repair/--no-repair", default=True, help="Whether Claude may repair a lab that fails its proof.")
def generate(text: str, out: Path, seed: int, dry_run: bool, repair: bool) -> None:
    """Write and prove the lab that TEXT describes, taking defaults for what it leaves out."""
    try:
        with Ledger():
            work = _run(_planned(text).having(seed=seed, dry_run=dry_run, enable_rca=repair))
    except ImpossibleSpec as reason:
        raise BadInput(str(reason)) from reason
    except NeedsModel as reason:
        raise MachineCannot(str(reason)) from reason
    assert work.lab and work.proof
    try:
        write_bundle(work.lab, work.proof, out)
    except OSError as error:
        raise BadInput(f"Cannot write {error.filename or out}: {error.strerror}.") from error
    for problem in work.proof.problems:
        click.echo(f"  {problem.message}", err=True)
    maker = "" if work.lab.made_by == BUILT_IN else f" Made by {work.lab.made_by}."
    click.echo(f"{work.lab.title}: {work.proof.verdict}.{maker} Written to {click.format_filename(out)}")
    raise SystemExit(EXIT_STATUS[work.proof.verdict])


def _planned(text: str) -> Work:
    turn = plan_with_defaults(text)
    if turn.notice:
        click.echo(turn.notice, err=True)
    if not turn.done:
        raise ImpossibleSpec(turn.response)
    return Work(spec=turn.spec, outage=outage_in_planning(turn.spec, turn.dialogue.failures_told))


def _run(start: Work) -> Work:
    work = start
    click.echo(start.message, err=True)
    for assumption in start.spec.assumptions:
        click.echo(f"  - {assumption}", err=True)
    for work in Pipeline().stages(start):
        for message in work.said:
            click.echo(message, err=True)
    return work

from pathlib import Path

import click

from vector_app.ai.client import get_llm_client
from vector_app.ai.ledger import Ledger
from vector_app.cli.exits import EXIT_STATUS, BadInput, MachineCannot
from vector_app.generation.pipeline import NeedsModel, Pipeline, Work, outage_in_planning
from vector_app.network.formats.bundle import write_bundle
from vector_app.network.lab.lab import BUILT_IN
from vector_app.network.lab.spec import ImpossibleSpec
from vector_app.planning import Turn, plan_with_defaults
from vector_app.planning.requirements import in_words
from vector_app.planning.wording import say


@click.command()
@click.argument("text")
@click.option("--out", required=True, type=click.Path(file_okay=False, writable=True, path_type=Path), metavar="DIR")
@click.option("--seed", default=0, type=click.IntRange(min=0), help="Picks a variant of the lab.")
@click.option("--dry-run", is_flag=True, help="Write the lab without proving it.")
@click.option("--repair/--no-repair", default=True, help="Whether Claude may repair a lab that fails its proof.")
@click.option("--strict", is_flag=True, help="Exit with status 2 if any part of TEXT is not read or not kept.")
def generate(text: str, out: Path, seed: int, dry_run: bool, repair: bool, strict: bool) -> None:
    """Write and prove the lab that TEXT describes, taking defaults for what it leaves out."""
    try:
        with Ledger():
            turn = _planned(text)
            outage = outage_in_planning(turn.blueprint, turn.dialogue.failures_told)
            work = Work(
                blueprint=turn.blueprint, request=get_llm_client().without_keys(text), spec=turn.spec, outage=outage
            )
            work = _run(work.having(seed=seed, dry_run=dry_run, enable_rca=repair), turn)
    except ImpossibleSpec as reason:
        raise BadInput(str(reason)) from reason
    except NeedsModel as reason:
        raise MachineCannot(str(reason)) from reason
    assert work.lab and work.proof
    try:
        write_bundle(work.lab, work.proof, out, work.requirements)
    except OSError as error:
        raise BadInput(f"Cannot write {error.filename or out}: {error.strerror}.") from error
    for problem in work.proof.problems:
        click.echo(f"  {problem.message}", err=True)
    maker = "" if work.lab.made_by == BUILT_IN else f" Made by {work.lab.made_by}."
    click.echo(f"{work.lab.title}: {work.proof.verdict}.{maker} Written to {click.format_filename(out)}")
    if missed := [row for row in work.requirements if row.is_missed]:
        click.echo(in_words(missed))
    if strict and missed:
        raise BadInput(say("strict"))
    raise SystemExit(EXIT_STATUS[work.proof.verdict])


def _planned(text: str) -> Turn:
    turn = plan_with_defaults(text)
    if turn.notice:
        click.echo(turn.notice, err=True)
    if not turn.done:
        raise ImpossibleSpec(turn.response)
    return turn


def _run(start: Work, turn: Turn) -> Work:
    work = start
    if missed := [row for row in turn.requirements if row.is_missed]:
        click.echo(say("going_on_without", rows=in_words(missed)), err=True)
    click.echo(start.message, err=True)
    for assumption in turn.spec.assumptions:
        click.echo(f"  - {assumption}", err=True)
    for work in Pipeline().stages(start):
        for message in work.said:
            click.echo(message, err=True)
    return work

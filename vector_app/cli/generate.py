from pathlib import Path

import click

from vector_app.cli.exits import EXIT_STATUS, BadInput
from vector_app.generation.pipeline import Pipeline, Work
from vector_app.network.formats.bundle import write_bundle
from vector_app.network.lab.spec import ImpossibleSpec
from vector_app.planning import spec_with_defaults


@click.command()
@click.argument("text")
@click.option("--out", required=True, type=click.Path(file_okay=False, writable=True, path_type=Path), metavar="DIR")
@click.option("--seed", default=0, type=click.IntRange(min=0), help="Picks a variant of the lab.")
@click.option("--dry-run", is_flag=True, help="Write the lab without proving it.")
def generate(text: str, out: Path, seed: int, dry_run: bool) -> None:
    """Write and prove the lab that TEXT describes, taking defaults for what it leaves out."""
    try:
        work = _run(Work(spec=spec_with_defaults(text), seed=seed, dry_run=dry_run))
    except ImpossibleSpec as reason:
        raise BadInput(str(reason)) from reason
    assert work.lab and work.proof
    try:
        write_bundle(work.lab, work.proof, out)
    except OSError as error:
        raise BadInput(f"Cannot write {error.filename or out}: {error.strerror}.") from error
    for problem in work.proof.problems:
        click.echo(f"  {problem.message}", err=True)
    click.echo(f"{work.lab.title}: {work.proof.verdict}. Written to {click.format_filename(out)}")
    raise SystemExit(EXIT_STATUS[work.proof.verdict])


def _run(start: Work) -> Work:
    work = start
    click.echo(start.message, err=True)
    for assumption in start.spec.assumptions:
        click.echo(f"  - {assumption}", err=True)
    for work in Pipeline().stages(start):
        if work.message:
            click.echo(work.message, err=True)
    return work

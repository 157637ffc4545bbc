import json
import textwrap
from pathlib import Path

import click

from vector_app.cli.exits import BadInput, MachineCannot
from vector_app.cli.model_path import checked_model_path
from vector_app.cli.printable import printable
from vector_app.evaluation.requests import UnreadableFile, read_requests
from vector_app.evaluation.results import Result, Totals
from vector_app.evaluation.trial import try_request
from vector_app.network.emulator.machine import findings

INTERRUPTED = 130
ROW = "{:<10} {:<10} {:<19} {:>9} {:>7} {:>7}  {}"
UNDERSTOOD = {True: "yes", False: "no", None: "-"}


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
@click.option("--limit", type=click.IntRange(min=1), metavar="N", help="Run only the first N requests.")
@click.option("--dry-run", is_flag=True, help="Write the labs without proving them. Claude is still called.")
def evaluate(file: Path, as_json: bool, limit: int | None, dry_run: bool) -> None:
    """Measure how well the requests in FILE, one JSON object a line, are understood and proven."""
    try:
        requests = read_requests(file)[:limit]
    except UnreadableFile as error:
        raise BadInput(str(error)) from error
    path = checked_model_path()
    if not dry_run and (missing := [finding for finding in findings() if not finding.ok]):
        raise MachineCannot(f"{missing[0].name}: {missing[0].detail}. {missing[0].cure} Or use --dry-run.")
    click.echo(path, err=True)
    if ignored := sorted({name for request in requests for name in request.model_extra or {}}):
        click.echo(f"These fields are not labels, and are ignored: {printable(', '.join(ignored))}.", err=True)

    results: list[Result] = []
    click.echo(ROW.format("Request", "Understood", "Outcome", "Questions", "Seconds", "Tokens", "Made by"), err=as_json)
    try:
        for request in requests:
            results.append(try_request(request, dry_run))
            click.echo(_row(results[-1]), err=as_json)
    except KeyboardInterrupt:
        click.echo(f"Stopped after {len(results)} of {len(requests)} requests.", err=True)

    totals = Totals.of(results)
    rows = [result.model_dump(mode="json") for result in results]
    report = {"path": path, "dry_run": dry_run, "totals": totals.model_dump(), "requests": rows}
    click.echo(json.dumps(report, indent=2) if as_json else _summary(totals, dry_run))
    if len(results) < len(requests):
        raise SystemExit(INTERRUPTED)


def _row(result: Result) -> str:
    row = ROW.format(
        printable(result.id),
        UNDERSTOOD[result.understood],
        result.outcome.replace("_", " "),
        result.questions,
        f"{result.seconds:.1f}",
        f"{result.tokens:,}",
        result.made_by or "-",
    )
    misread = [f"Misread {label}: {json.dumps(value, ensure_ascii=False)}" for label, value in result.misread.items()]
    notes = [*misread, *result.fallbacks, result.reason]
    return "\n".join([row, *(f"  {textwrap.shorten(printable(note), 200)}" for note in notes if note)])


def _summary(totals: Totals, dry_run: bool) -> str:
    attempted = totals.requests - totals.refused
    proofs = {
        "Proven first try": _share(totals.proven_first_try, attempted),
        "Proven after repair": _share(totals.proven_after_repair, attempted),
    }
    lines = {
        "Understood": _share(totals.understood, totals.scored) if totals.scored else "not scored",
        "Refused": _share(totals.refused, totals.requests),
        **({"Written, not proven": _share(totals.written, attempted)} if dry_run else proofs),
        "Failed": _share(totals.failed, attempted),
        "Questions asked": totals.questions,
        "Seconds": f"median {totals.median_seconds:.1f}, slowest {totals.slowest_seconds:.1f}",
        "Tokens": f"{totals.tokens:,} in {totals.model_calls} model calls",
        "Made by": ", ".join(f"{maker}: {count}" for maker, count in totals.made_by.items()) or "-",
        "Fell back": _share(totals.fell_back, totals.requests),
    }
    return "".join(f"\n{name:<21}{value}" for name, value in lines.items())


def _share(count: int, whole: int) -> str:
    return f"{count} of {whole} ({count / whole:.0%})" if whole else "0 of 0"

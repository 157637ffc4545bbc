from collections.abc import Iterator

import click

from vector_app.cli.exits import EXIT_STATUS
from vector_app.cli.lab_argument import lab_argument
from vector_app.network.grading import proof as prover
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.results import Proof


@click.command()
@lab_argument
@click.option("--thorough", is_flag=True, help="Also try wrong answers, and require each to lose marks.")
@click.option("--json", "as_json", is_flag=True, help="Print the whole proof as JSON.")
def prove(lab: Lab, thorough: bool, as_json: bool) -> None:
    """Run LAB, type its guide into the consoles, and check that every task does what it says."""
    click.echo(f"Proving {lab.title}...", err=True)
    proof = prover.prove(lab, thorough=thorough)
    click.echo(proof.model_dump_json(indent=2) if as_json else "\n".join(_report(lab, proof)))
    raise SystemExit(EXIT_STATUS[proof.verdict])


def _report(lab: Lab, proof: Proof) -> Iterator[str]:
    for task in proof.tasks:
        before, after = (sum(seen.passed for seen in observations) for observations in (task.before, task.after))
        counts = f"{before} of {len(task.before)} checks passed before, {after} after"
        yield f"{'ok' if task.passed else 'FAILED':6} {task.title} ({counts})"
    if proof.wrong_answers:
        yield f"{proof.wrong_answers}; {len(proof.wrong_answers.excused)} other answers are right too"
        yield from (f"- Right, and loses marks: {answer}" for answer in proof.wrong_answers.unfair)
    yield from (f"- {problem.message}" for problem in proof.problems)
    if proof.diagnosis:
        yield "Why:"
        yield from (f"- {finding.message}" for finding in proof.diagnosis)
    if proof.cure:
        yield proof.cure
    ran_on = ", ".join(f"{name} {version}" for name, version in proof.ran_on.items())
    yield f"{lab.title}: {proof.verdict}" + (f" in {proof.duration_seconds:.1f} s, on {ran_on}" if ran_on else "")

import json
import sys
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from typing import TextIO

import click

from vector_app.cli.answer_sheet import Answered
from vector_app.cli.exits import BadInput, MachineCannot
from vector_app.cli.lab_argument import lab_argument
from vector_app.cli.listening import stop_signal
from vector_app.cli.script import FORMS, Typed, consoles_of, read_script
from vector_app.network.disclosure import for_learner
from vector_app.network.emulator.errors import Unavailable
from vector_app.network.emulator.network import Network
from vector_app.network.grading.answers import read_answers, right_answers
from vector_app.network.grading.grade import grade
from vector_app.network.ios.console import Console
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.results import AnswerState, Grade

ANSWER_NOTES = {
    AnswerState.RIGHT: "ok     Question {question}",
    AnswerState.WRONG: "FAILED Question {question}: wrong",
    AnswerState.UNANSWERED: "FAILED Question {question}: not answered",
    AnswerState.WAITING: "...    Question {question}: waiting for an instructor to mark it",
}


@click.command()
@lab_argument
@click.option("--solved", is_flag=True, help="Type the solution first, and answer every question.")
@click.option(
    "--script",
    type=click.File(encoding="utf-8-sig", errors="replace"),
    help=f"Lines of {FORMS}. Give - for standard input.",
)
@click.option("--grade", "grades", is_flag=True, help="Grade the lab at the end.")
@click.option("--json", "as_json", is_flag=True, help="Print the transcript and the author's grade as JSON.")
@click.option(
    "--ssh",
    type=click.IntRange(1, 65535),
    metavar="PORT",
    help="Also serve each console by SSH on loopback, until stopped. The user is the device's name, and the password "
    "is printed, or set by VECTOR_SSH_PASSWORD.",
)
@click.option(
    "--inventory",
    type=click.Path(dir_okay=False, path_type=Path),
    help="With --ssh, write the logins to this file as an Ansible inventory.",
)
def play(
    lab: Lab, solved: bool, script: TextIO | None, grades: bool, as_json: bool, ssh: int | None, inventory: Path | None
) -> None:
    """Start LAB, and give its consoles in this terminal, to a script or by SSH."""
    steps = read_script(script, lab) if script else []
    door = None
    if ssh:
        from vector_app.cli.play_ssh import LocalDoor  # Slow to import.

        door = LocalDoor(ssh)
        if inventory:
            door.write_inventory(inventory, lab.topology)
    elif inventory:
        raise BadInput("An inventory lists SSH logins, so --inventory needs --ssh PORT.")
    is_interactive = not (script or as_json) and sys.stdin.isatty()
    with _start(lab, solved) as network, ExitStack() as serving:

        @cache
        def console(name: str) -> Console:
            opened = network.console(name)
            if opened.opening and not as_json:
                click.echo(opened.opening)
            return opened

        answers = _solved_answers(lab, network) if solved else {}
        transcript = _follow(steps, network, console, answers, quietly=as_json)
        stop = stop_signal() if door and not is_interactive else None
        if door:
            serving.enter_context(door.open(network))
            click.echo(door.directions(list(consoles_of(lab).values())), err=as_json)
        if is_interactive:
            from vector_app.cli.terminal import Terminal  # Slow to import, and a script has no use for it.

            Terminal(lab, console, answers, lambda: _print_grade(lab, grade(lab, network, answers=answers))).run()
        elif stop:
            click.echo("Ctrl-C stops it.", err=True)
            stop.wait()
        elif not (script or as_json or grades):
            click.echo("Standard input is not a terminal. To read a script from it, give `--script -`.", err=True)
        serving.close()
        result = grade(lab, network, answers=answers) if grades else None
    if as_json:
        click.echo(json.dumps({"transcript": transcript, "grade": result and result.model_dump()}, indent=2))
    elif result:
        _print_grade(lab, result)


def _start(lab: Lab, solved: bool) -> Network:
    try:
        network = Network(lab.topology, lab.configs)
    except Unavailable as missing:
        raise MachineCannot(str(missing)) from missing
    typist = network.typist()
    typed = [exchange for step in lab.solution if solved for exchange in typist.type(step)]
    for exchange in [*network.rejected, *typed]:
        if exchange.error:
            click.echo(f"{exchange.device} refused a line of the lab:\n{exchange}", err=True)
    network.settle()
    return network


def _solved_answers(lab: Lab, network: Network) -> dict[str, str]:
    values, problems = read_answers(lab, network)
    for problem in problems:
        click.echo(problem.message, err=True)
    return right_answers(lab, values)


def _follow(
    steps: Iterable[Typed | Answered | None],
    network: Network,
    console: Callable[[str], Console],
    answers: dict[str, str],
    *,
    quietly: bool,
) -> list[dict[str, str]]:
    transcript = []
    for step in steps:
        if not step:
            network.settle()
            continue
        if isinstance(step, Answered):
            answers[step.question] = step.text
            continue
        exchange = console(step.device).send(step.input)
        transcript.append(
            exchange.model_dump(include={"device", "input", "output"}) | {"prompt": console(step.device).prompt}
        )
        if not quietly:
            click.echo(exchange)
    return transcript


def _print_grade(lab: Lab, result: Grade) -> None:
    if not (result.checks or result.questions):
        click.echo("This lab has no tasks, so it is not graded.")
        return
    result = for_learner(lab).grade(result)
    titles = {}
    for own, earned in zip(lab.tasks, result.tasks, strict=True):
        titles[own.id] = f"{own.title} ({earned.points} of {earned.possible})"
    for task in dict.fromkeys(check.task for check in result.checks):
        failed = [check for check in result.checks if check.task == task and not check.passed]
        click.echo(f"{'FAILED' if failed else 'ok':6} {titles.get(task, 'The rest of the network still works')}")
        for check in failed:
            click.echo(f"         expected: {check.check}\n         saw:      {check.observed}")
    for question in result.questions:
        note = ANSWER_NOTES[question.state]
        click.echo(f"{note.format(question=question.question)} ({question.points} of {question.possible})")
    click.echo(f"Points: {result.points} of {result.possible}")
    click.echo(f"Score: {result.score}%")

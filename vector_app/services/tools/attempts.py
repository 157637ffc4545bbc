"""The tools of a live lab. All that they say was observed on the running network."""

from collections.abc import Iterator, Sequence
from typing import Self

from django.urls import reverse
from pydantic import Field, model_validator

from vector_app.assistant.tools import ToolOutput
from vector_app.network.disclosure import Disclosure, for_author, for_learner
from vector_app.network.lab.results import Grade, Observation
from vector_app.runner import protocol
from vector_app.runner.protocol import Diagnosis, Printed, Transcript
from vector_app.services.tools.authoring import LabId, latest_revision, topology_in_words
from vector_app.services.tools.definition import Arguments, Caller, link, tool
from vector_app.services.tools.live_labs import Running

LONGEST_INPUT = 20_000
MOST_SYMPTOMS = 12


class Start(Arguments):
    lab_id: LabId


class OfAttempt(Arguments):
    attempt_id: str = Field("", max_length=100, description="Leave it out for the attempt at hand.")


class Typing(OfAttempt):
    device: str = Field(max_length=100, description="Such as R1, SW1 or PC1.")
    input: str = Field(max_length=LONGEST_INPUT, description="One command, or several with one on each line.")

    @property
    def lines(self) -> list[str]:
        return self.input.splitlines() or [""]


class Trouble(OfAttempt):
    source: str = Field("", max_length=100, description="With `target`, the device that a ping starts from.")
    target: str = Field("", max_length=100, description="With `source`, the device or address that it should reach.")

    @model_validator(mode="after")
    def _has_both_ends(self) -> Self:
        if bool(self.source) != bool(self.target):
            raise ValueError("give both source and target, or neither")
        return self


@tool(changes=True)
def start_attempt(caller: Caller, arguments: Start) -> ToolOutput:
    """Start a new running copy of a lab, from its starting configs. It becomes the attempt at hand."""
    running = caller.labs.start(latest_revision(caller, arguments.lab_id))
    lines = [f"Started {running.lab.title}.", f"attempt_id: {running.id}", *topology_in_words(running.lab)]
    return ToolOutput("\n".join(lines), data=link(running.lab.title, reverse("workbench", args=[running.id])))


@tool(changes=True)
def run_console(caller: Caller, arguments: Typing) -> ToolOutput:
    """Type at a device's console in a running lab, which can change its config. Routers and switches take IOS
    commands and open in user EXEC mode, and the mode lasts between calls. Hosts take ping, traceroute, ip addr and
    ip route. The last line of the result is the prompt.
    """
    question = protocol.Enter(device=arguments.device, lines=arguments.lines)
    printed = caller.labs.find(arguments.attempt_id).ask(question, Printed)
    return ToolOutput(f"{printed.output}\n{printed.prompt}".lstrip("\n"))


@tool(changes=False, name="run_console")
def read_console(caller: Caller, arguments: Typing) -> ToolOutput:
    """Look at a device in the learner's running lab, on a separate read-only session that is already enabled unless
    that takes a password. Routers and switches run show, ping and traceroute. Hosts run ping, traceroute, nc -z,
    ip addr, ip route and ip neigh. Anything else is refused.
    """
    question = protocol.Inspect(device=arguments.device, lines=arguments.lines)
    running = caller.labs.find(arguments.attempt_id)
    exchanges = list(map(_disclosure(caller, running).looked_at, running.ask(question, Transcript).exchanges))
    return ToolOutput("\n".join(map(str, exchanges)), is_error=any(exchange.error for exchange in exchanges))


@tool(changes=False)
def grade_attempt(caller: Caller, arguments: OfAttempt) -> ToolOutput:
    """Observe every check of a running lab, and give the score and what each check saw. No grade is recorded."""
    running = caller.labs.find(arguments.attempt_id)
    grade = _disclosure(caller, running).grade(running.ask(protocol.Check(), Grade))
    failures_first = sorted(grade.checks, key=lambda check: check.passed)
    lines = [
        f"{'ok' if each.passed else 'FAILED'} [{each.task}] {each.check}: {each.observed}" for each in failures_first
    ]
    return ToolOutput("\n".join([f"Score: {grade.score}%. This is not recorded as a grade.", *lines]))


@tool(changes=False)
def diagnose_attempt(caller: Caller, arguments: Trouble) -> ToolOutput:
    """Find out from a running lab what does not work: its failing checks or, given a source and a target, one ping.
    For an instructor's own lab it says why, naming the device. For a learner it gives the next step to try instead.
    """
    running = caller.labs.find(arguments.attempt_id)
    shown = _disclosure(caller, running)
    if not shown.causes and not arguments.source:
        return ToolOutput(shown.advice(running.ask(protocol.Check(), Grade)))
    question = protocol.Diagnose(source=arguments.source, target=arguments.target)
    diagnosis = running.ask(question, Diagnosis)
    if not shown.causes:
        return ToolOutput(shown.advice_on_ping(diagnosis.observations[0]))
    # A task and the baseline may hold the same check.
    failed = list({seen.check: seen for seen in diagnosis.observations if not seen.passed}.values())
    if failed:
        return ToolOutput("\n".join(_explained(diagnosis, failed)))
    if arguments.source:
        return ToolOutput("\n".join(f"{seen.check}: {seen.observed}." for seen in diagnosis.observations))
    return ToolOutput("Every check passes, so there is nothing to diagnose.")


def _disclosure(caller: Caller, running: Running) -> Disclosure:
    """An instructor who has joined a colleague's class is a student there."""
    if caller.is_learner or running.is_assigned:
        return for_learner(running.lab)
    return for_author(running.lab)


def _explained(diagnosis: Diagnosis, failed: Sequence[Observation]) -> Iterator[str]:
    yield "What does not work:"
    yield from (f"- Expected: {seen.check}. Saw: {seen.observed}." for seen in failed[:MOST_SYMPTOMS])
    if len(failed) > MOST_SYMPTOMS:
        yield f"- And {len(failed) - MOST_SYMPTOMS} more."
    if diagnosis.findings:
        yield "\nWhy, from the running network:"
        yield from (f"- On {finding.device}: {finding.message}" for finding in diagnosis.findings)

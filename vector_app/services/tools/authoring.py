"""The tools that make and prove labs."""

from collections.abc import Iterator
from typing import Annotated, Self

from django.conf import settings
from django.urls import reverse
from pydantic import Field, model_validator

from vector_app.assistant.tools import ToolOutput
from vector_app.generation.status import Status
from vector_app.models import Revision
from vector_app.network import limits
from vector_app.network.lab.file import LabFileError, parse_lab
from vector_app.network.lab.lab import Lab
from vector_app.network.lab.results import Proof, Verdict
from vector_app.planning.requirements import in_words
from vector_app.services.errors import Refused
from vector_app.services.labs import lab_service, proofs
from vector_app.services.tools.definition import Arguments, Caller, link, tool, wait_until

LabId = Annotated[str, Field(max_length=100, description="As generate_lab or search_labs gave it.")]


class Request(Arguments):
    request: str = Field(
        pattern=r"\S",
        max_length=limits.MESSAGE_CHARS.value,
        description="In plain words, such as: a beginner lab on OSPF with 3 routers, 30 minutes.",
    )
    seed: int = Field(0, ge=0, lt=2**31, description="Picks a variant of the lab.")


class ToProve(Arguments):
    lab_id: LabId = ""
    lab_yaml: str = Field("", max_length=limits.FILE_BYTES.value, description="The text of a lab.yaml.")
    thorough: bool = Field(False, description="Also try wrong answers, and require each to lose marks.")

    @model_validator(mode="after")
    def _names_one_lab(self) -> Self:
        if bool(self.lab_id) == bool(self.lab_yaml):
            raise ValueError("give either lab_id or lab_yaml")
        return self


@tool(changes=True)
def generate_lab(caller: Caller, arguments: Request) -> ToolOutput:
    """Write a networking lab from a request, prove it on real routing daemons, and save it in the user's library.
    Defaults are taken for what the request leaves out. Tell the user of any part that it reports as not understood or
    not in the lab. It waits for the verdict, which can take a minute or more.
    """
    lab = lab_service.create(
        arguments.request, caller.account, interactive=False, dry_run=False, enable_rca=True, seed=arguments.seed
    )
    ended = lab_service.visible_to(caller.user).filter(pk=lab.pk, status__in=[Status.COMPLETED, Status.FAILED])
    page = link(lab.title, reverse("lab", args=[lab.pk]))
    if not wait_until(ended.exists, settings.VECTOR_RUN_MAX_SECONDS):
        return ToolOutput(f"{lab.pk} is still being generated, and will appear in the library.", True, page)
    lab = ended.select_related("run__revision").get()
    if not (lab.run and (revision := lab.run.revision)):
        return ToolOutput.error(f"No lab was made: {lab.error}")
    content = revision.content
    lines = [
        f"{content.title} ({content.level}, {content.minutes} minutes, made by {content.made_by})",
        f"lab_id: {lab.pk}",
        *_verdict(revision.proof),
        *in_words(revision.missed).splitlines(),
        *topology_in_words(content),
        *(f'Kept: "{row["quote"]}": {row["detail"]}' for row in revision.requirements if row["state"] == "kept"),
        *(f"Assumed: {assumption}" for assumption in (lab.spec or {}).get("assumptions", [])),
    ]
    return ToolOutput("\n".join(lines), revision.verdict != Verdict.PASSED, page)


@tool(changes=False)
def prove_lab(caller: Caller, arguments: ToProve) -> ToolOutput:
    """Boot a saved lab or a lab file, type its solution into the consoles, and check that every task does what it
    says. Gives the verdict, and the causes of a failure. Nothing is saved.
    """
    try:
        lab = parse_lab(arguments.lab_yaml) if arguments.lab_yaml else latest_revision(caller, arguments.lab_id).content
    except LabFileError as mistakes:
        raise Refused(f"That is not a valid lab file:\n{mistakes}") from None
    run = proofs.start(lab, thorough=arguments.thorough)
    wait_until(lambda: proofs.has_ended(run), settings.VECTOR_RUN_MAX_SECONDS)
    proof = proofs.collect(run)
    return ToolOutput("\n".join([lab.title, *_verdict(proof)]), is_error=proof.verdict is Verdict.UNAVAILABLE)


def latest_revision(caller: Caller, lab_id: str) -> Revision:
    if (lab := lab_service.visible_to(caller.user).filter(pk=lab_id).first()) is None:
        raise Refused("You have no lab with that id. search_labs lists yours.")
    if (revision := lab.revisions.last()) is None:
        raise Refused("This lab has not been generated yet.")
    return revision


def topology_in_words(lab: Lab) -> Iterator[str]:
    yield f"Devices: {', '.join(f'{device.name} ({device.kind})' for device in lab.topology.devices)}"
    yield f"Links: {'; '.join(map(str, lab.topology.links)) or 'none'}"


def _verdict(proof: Proof) -> Iterator[str]:
    yield f"verdict: {proof.verdict}"
    yield from (f"Task {'ok' if task.passed else 'FAILED'}: {task.title}" for task in proof.tasks)
    if proof.wrong_answers:
        yield f"{proof.wrong_answers}; {len(proof.wrong_answers.excused)} other answers are right too"
        yield from (f"Right, and loses marks: {answer}" for answer in proof.wrong_answers.unfair)
    yield from (f"Problem: {problem.message}" for problem in proof.problems)
    yield from (f"Why: {finding.message}" for finding in proof.diagnosis)
    if proof.cure:
        yield proof.cure

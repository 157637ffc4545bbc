"""A lab from an uploaded file. It has no spec: its one run derives tasks if a solved file came too, and proves them."""

from typing import Any

from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.db.models import QuerySet

from vector_app.generation import messages
from vector_app.generation.progress import DesignOutput, DraftGuide, ValidationResult
from vector_app.generation.status import Status
from vector_app.models import Lab, QuestioningSession, Run
from vector_app.models.lab import Source
from vector_app.network import limits
from vector_app.network.emulator.errors import Unavailable
from vector_app.network.formats.archive import read_upload
from vector_app.network.formats.importing import Imported
from vector_app.network.formats.pairs import NotAPair, Pair, derive
from vector_app.network.grading.proof import prove, skipped
from vector_app.network.lab.file import LabFileError
from vector_app.network.lab.lab import Lab as LabContent
from vector_app.network.lab.record import Record
from vector_app.network.lab.results import Proof
from vector_app.services import run_service
from vector_app.services.accounts import ownership, quotas, users
from vector_app.services.accounts.ownership import Person
from vector_app.services.errors import Refused
from vector_app.services.labs import generation_runs, revisions

TASK = "vector_app.tasks.import_lab"
READ = "The file has been read."
PROVING = "Proving the lab: typing its solution into running devices..."
NO_TASKS = "The lab is ready to start. It has no tasks, so it is neither graded nor proven."
LONGEST_MAKER = 100


class Import(Record):
    """A run's checkpoint. The status route reads the fields that it shares with a generation's."""

    lab: LabContent
    solved: LabContent | None = None
    """Until tasks have been derived from it."""
    report: str
    design_output: DesignOutput | None = None
    draft_lab_guide: DraftGuide | None = None
    validation_result: ValidationResult | None = None


def too_large() -> str:
    return f"A file is larger than {limits.FILE_BYTES}."


def upload(
    user: Person,
    file: "UploadedFile[bytes]",
    solved: "UploadedFile[bytes] | None" = None,
    path: str = "",
    solved_path: str = "",
) -> Lab:
    """`solved_path` with no solved file names one in the first archive. A refusal leaves nothing behind."""
    owner = ownership.account_of(user)
    if owner:
        users.require_instructor(owner, "import labs")
    start = _read(file, path)
    work = Import(lab=start.lab, report=str(start.report))
    if solved or solved_path:
        after = _read(solved or file, solved_path)
        try:
            Pair.of(start.lab, after.lab)
        except NotAPair as reason:
            raise Refused(str(reason)) from None
        report = _joined(work.report, str(after.report) and f"The solved file. {after.report}")
        work = Import(lab=start.lab, solved=after.lab, report=report)
    with transaction.atomic():
        quotas.require_room_for_lab(owner)
        request = f"Import {file.name}" + (f", solved in {solved.name}" if solved else "")
        session = QuestioningSession.objects.create(initial_request=request)
        lab = Lab.objects.create(session=session, owner=owner, title=work.lab.title)
        checkpoint = work.model_dump(mode="json")
        if work.solved or work.lab.tasks or work.lab.questions:
            _begin(lab, run_service.enqueue(TASK, checkpoint, lab))
        else:
            # There is nothing to run, so it need not wait behind other labs' proofs.
            run = run_service.begin(TASK, checkpoint, lab)
            _begin(lab, run)
            _finish(run, work, skipped(work.lab), NO_TASKS)
    lab.refresh_from_db()
    return lab


def execute(run_id: str) -> None:
    run_service.carry_out(run_id, _derive_and_prove, generation_runs.fail)


def report_of(runs: QuerySet[Run]) -> str:
    """Of the first of these runs that was an import."""
    return str(runs.filter(task=TASK).values_list("checkpoint__report", flat=True).first() or "")


def _read(file: "UploadedFile[bytes]", inside: str) -> Imported:
    file.seek(0)
    try:
        imported = read_upload(file.name or "lab", file.read(limits.FILE_BYTES.value + 1), inside)
    except LabFileError as error:
        raise Refused(str(error)) from None
    if "\\u0000" in imported.lab.model_dump_json().replace("\\\\", ""):
        raise Refused(f"{file.name}: it holds a NUL character, which cannot be stored")
    if len(imported.lab.made_by) > LONGEST_MAKER:
        raise Refused(f"{file.name}: made_by is longer than {LONGEST_MAKER} characters")
    return imported


def _begin(lab: Lab, run: Run) -> None:
    lab.run = run
    lab.save(update_fields=["run"])
    generation_runs.announce(lab, Status.GENERATION_STARTING, READ)


def _derive_and_prove(run: Run) -> None:
    """If no task can be derived, the starting file is still kept, as a lab with none."""
    work = Import.model_validate(run.checkpoint)
    if work.solved:
        try:
            derived = derive(Pair.of(work.lab, work.solved), lambda said: _tell(run, Status.AUTHOR_RUNNING, said))
        except (NotAPair, Unavailable) as reason:
            bare = work.lab.model_copy(update={"tasks": []})
            work = Import(lab=bare, report=_joined(work.report, f"No tasks were derived. {reason}"))
            _finish(run, work, skipped(bare), f"{reason} {NO_TASKS}")
            return
        work = Import(lab=derived.lab, report=_joined(work.report, str(derived)))
    _tell(run, Status.VALIDATOR_RUNNING, PROVING, checkpoint=work.model_dump(mode="json"))
    proof = prove(work.lab)
    _finish(run, work, proof, messages.ENDINGS[proof.verdict].format(cure=proof.cure))


@run_service.storing()
def _tell(run: Run, status: Status, message: str, **stored: Any) -> None:
    """A run that is restarted does again what it has told of already."""
    lab = generation_runs.lock_lab(run)
    run_service.save(run, **stored)
    if not run.events.filter(data__message=message).exists():
        generation_runs.announce(lab, status, message)


@run_service.storing()
def _finish(run: Run, work: Import, proof: Proof, message: str) -> None:
    made = {
        "design_output": DesignOutput.of(work.lab),
        "draft_lab_guide": DraftGuide.of(work.lab, proof),
        "validation_result": ValidationResult.of(work.lab, proof) if work.lab.tasks or work.lab.questions else None,
    }
    lab = generation_runs.lock_lab(run)
    revision = revisions.freeze(lab, work.lab, proof, source=Source.IMPORT)
    checkpoint = work.model_copy(update=made).model_dump(mode="json")
    run_service.save(run, state=Run.State.FINISHED, revision=revision, checkpoint=checkpoint)
    generation_runs.announce(lab, Status.COMPLETED, message)


def _joined(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))

"""A lab's chat and the lab itself. Both hold the solution, so they are its owner's alone."""

from difflib import SequenceMatcher
from typing import Any, NamedTuple

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from vector_app.api.exports import MENU
from vector_app.api.files import FILES
from vector_app.generation.status import Status
from vector_app.models import GradingProof, Lab, Revision
from vector_app.network.blueprint.requirements import Requirement, State
from vector_app.network.disclosure import for_learner
from vector_app.network.formats.guide import guide_pieces, render_solution
from vector_app.network.ios.offline import initial_configs, solved_configs
from vector_app.network.lab.results import Observation, TaskProof, Verdict
from vector_app.pages import imports
from vector_app.pages.access import page
from vector_app.services.drafts import publishing
from vector_app.services.labs import lab_service


class Lines(NamedTuple):
    all: list[str]
    changed: set[int]


class Configs(NamedTuple):
    device: str
    starting: Lines
    solved: Lines


class Comparison(NamedTuple):
    before: Observation | None
    after: Observation


@require_safe
@page
def chat(request: HttpRequest, id: str) -> HttpResponse:
    lab = _own_lab(request, id)
    if lab.is_imported:
        return imports.progress(request, lab)
    return render(request, "labs/chat.html", {"lab": lab, "verdicts": list(Verdict)})


@require_safe
@page
def lab(request: HttpRequest, id: str) -> HttpResponse:
    lab = _own_lab(request, id)
    revisions = list(lab.revisions.defer(*Revision.LARGE).reverse())
    if not revisions:
        return redirect("chat", id)
    wanted = request.GET.get("revision", str(revisions[0].number))
    revision = next((revision for revision in revisions if str(revision.number) == wanted), None)
    if revision is None:
        raise Http404
    context = {
        "lab": lab,
        "revision": revision,
        "revisions": revisions,
        "is_latest": revision == revisions[0],
        "is_generating": Status(lab.status).is_generating,
        "can_go_back": not lab.is_imported and not Status(lab.status).is_generating,
        "missed": len(revision.missed),
        "requirements": _missed_first(revision),
        "files": list(FILES),
        "exports": MENU,
        "standing": publishing.standing(lab),
        "grading_proof": GradingProof.of(revision),
        "is_grading_proved": settings.VECTOR_PROVE_GRADING,
        "has_variants": revision.assignments.filter(varied=True).exists(),
        **_contents(revision),
    }
    return render(request, "labs/lab.html", context)


@require_POST
@page
def edit_topology(request: HttpRequest, id: str) -> HttpResponse:
    lab = _own_lab(request, id)
    if not lab.revisions.exists():
        return redirect("chat", id)
    return redirect("editor", publishing.draft_for(lab, request.user).pk)


def _own_lab(request: HttpRequest, id: str) -> Lab:
    return get_object_or_404(lab_service.visible_to(request.user), pk=id)


def _missed_first(revision: Revision) -> list[Requirement]:
    rows = map(Requirement.model_validate, revision.requirements)
    return sorted(rows, key=lambda row: (not row.is_missed, row.state is State.CONTEXT))


def _contents(revision: Revision) -> dict[str, Any]:
    content, proof = revision.content, revision.proof
    guide, solved = guide_pieces(content, proof), solved_configs(content)
    words = {task.id: task.word for task in content.tasks}
    return {
        "content": content,
        "proof": proof,
        "guide": guide,
        "guide_tasks": list(zip(guide.tasks, map(for_learner(content).hint, content.tasks), strict=True)),
        "solution": render_solution(content, proof, in_page=True),
        "configs": [_compared(device, lines, solved[device]) for device, lines in initial_configs(content).items()],
        "task_proofs": [(words.get(task.task, guide.word), task, _comparisons(task)) for task in proof.tasks],
    }


def _compared(device: str, starting: list[str], solved: list[str]) -> Configs:
    removed, added = set(range(len(starting))), set(range(len(solved)))
    for same in SequenceMatcher(a=starting, b=solved, autojunk=False).get_matching_blocks():
        removed -= set(range(same.a, same.a + same.size))
        added -= set(range(same.b, same.b + same.size))
    return Configs(device, Lines(starting, removed), Lines(solved, added))


def _comparisons(task: TaskProof) -> list[Comparison]:
    before = {seen.check: seen for seen in task.before}
    return [Comparison(before.get(seen.check), seen) for seen in task.after]

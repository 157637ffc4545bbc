from django.core.paginator import Paginator
from django.db.models import OuterRef, QuerySet, Subquery
from django.db.models.fields.json import KeyTextTransform
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from vector_app.ai.errors import NotConfigured
from vector_app.ai.settings import Service
from vector_app.models import Attempt, Grading, Revision
from vector_app.pages.access import page
from vector_app.services.accounts import users
from vector_app.services.labs import lab_service
from vector_app.services.live_labs import attempt_service

LABS_ON_A_PAGE = 8
RECENT_ATTEMPTS = 5


@require_safe
@page
def home(request: HttpRequest) -> HttpResponse:
    if users.is_learner(request.user):
        return redirect("classes")
    newest = Revision.objects.filter(lab=OuterRef("pk")).order_by("-number")
    labs = lab_service.visible_to(request.user).annotate(
        current_verdict=Subquery(newest.values("verdict")[:1]),
        current_requirements=Subquery(newest.values("requirements")[:1]),
    )
    context = {
        "labs": Paginator(labs.defer("blueprint"), LABS_ON_A_PAGE).get_page(request.GET.get("page")),
        "attempts": _recent(attempt_service.owned_by(request.user)),
        **_claude(),
    }
    return render(request, "home.html", context)


def _recent(attempts: QuerySet[Attempt]) -> list[dict[str, object]]:
    last_score = Grading.objects.filter(attempt=OuterRef("pk")).reverse().values("score")[:1]
    title = KeyTextTransform("title", "revision__content_json")
    rows = attempts.order_by("-used_at").values("id", "state", "used_at", title=title, score=Subquery(last_score))
    return [dict(row) for row in rows[:RECENT_ATTEMPTS]]


def _claude() -> dict[str, object]:
    service = Service.from_environment()
    if not service.api_key:
        return {"claude_is_on": False}
    try:
        service.check()
    except NotConfigured as problem:
        return {"claude_is_on": False, "claude_problem": str(problem)}
    return {"claude_is_on": True}

"""The list of drafts, and the canvas. These pages only read: changes go by the API and the draft's socket."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.templatetags.static import static
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from vector_app.editor.templates import TEMPLATES, Template
from vector_app.network import limits
from vector_app.network.lab.topology import DeviceKind
from vector_app.pages.access import page
from vector_app.services.accounts import users
from vector_app.services.drafts import draft_service
from vector_app.services.labs import lab_service

DRAFTS_ON_A_PAGE = 10


@page
@never_cache
@require_safe
def drafts(request: HttpRequest) -> HttpResponse:
    if users.is_learner(request.user):
        return redirect("classes")
    visible = draft_service.visible_to(request.user).select_related("owner").defer("state", "waiting")
    context = {"drafts": Paginator(visible, DRAFTS_ON_A_PAGE).get_page(request.GET.get("page"))}
    return render(request, "editor/drafts.html", context)


@page
@never_cache
@require_safe
def editor(request: HttpRequest, id: str) -> HttpResponse:
    draft = get_object_or_404(draft_service.visible_to(request.user), pk=id)
    setup = {
        "id": draft.pk,
        "person": users.name_of(request.user) if request.user.is_authenticated else "Another window",
        "mostDevices": limits.DEVICES.value,
        "templates": [{**each.model_dump(mode="json"), "icon": _icon(each)} for each in TEMPLATES.values()],
    }
    context = {
        "draft": draft,
        "setup": setup,
        "is_owner": draft_service.is_owner(request.user, draft),
        "sees_lab": lab_service.visible_to(request.user).filter(drafts=draft).exists(),
    }
    return render(request, "editor/editor.html", context)


def _icon(template: Template) -> str:
    name = template.id if template.kind is DeviceKind.HOST else template.kind.value
    return static(f"vector_app/devices/{name}.svg")

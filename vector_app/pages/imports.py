"""Uploading a lab, and following what becomes of it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from vector_app.generation import messages
from vector_app.generation.status import Status
from vector_app.models import Lab
from vector_app.network import limits
from vector_app.pages.access import page
from vector_app.services.accounts import users
from vector_app.services.labs import imports


@require_safe
@page
def upload(request: HttpRequest) -> HttpResponse:
    if users.is_learner(request.user):
        return render(request, "403.html", status=403)
    return render(request, "imports/upload.html", {"most_bytes": limits.FILE_BYTES.value})


def progress(request: HttpRequest, lab: Lab) -> HttpResponse:
    """It stands in for the chat, which an imported lab does not have."""
    context = {
        "lab": lab,
        "is_generating": Status(lab.status).is_generating,
        "updates": list(lab.session.messages.all()),
        "report": imports.report_of(lab.runs.all()),
        "no_chat": messages.IMPORTED,
    }
    return render(request, "imports/progress.html", context)

"""Logging in and out, and one's own account. The account's forms post to the API."""

from typing import Any

from django.conf import settings
from django.contrib.auth.views import LoginView
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.defaultfilters import pluralize
from django.views.decorators.http import require_safe

from vector_app.pages.access import with_logins

login = LoginView.as_view(template_name="accounts/login.html")


@with_logins
@require_safe
def account(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/account.html")


def locked_out(request: HttpRequest, response: HttpResponse, credentials: dict[str, Any] | None) -> HttpResponse:
    """The answer that django-axes puts in place of any view's."""
    minutes = settings.VECTOR_LOCKOUT_MINUTES
    detail = (
        f"Too many wrong tries (VECTOR_MAX_LOGIN_FAILURES). Wait {minutes} minute{pluralize(minutes)}, and try again."
    )
    refusal = (
        render(request, "accounts/locked_out.html", {"minutes": minutes}, status=429)
        if request.get_preferred_type(["application/json", "text/html"]) == "text/html"
        else JsonResponse({"detail": detail}, status=429)
    )
    refusal["Retry-After"] = minutes * 60
    return refusal

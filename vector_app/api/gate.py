"""What every request must pass before any view sees it."""

from collections.abc import Callable
from typing import cast

from django.conf import settings
from django.contrib.auth.models import User
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import reverse
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from vector_app.api.authentication import TokenAuthentication
from vector_app.api.permissions import may_enter
from vector_app.formation.catalogs.table import TooLarge
from vector_app.network import limits
from vector_app.services.accounts import users
from vector_app.services.accounts.ownership import Person
from vector_app.services.labs import imports
from vector_app.services.search import documents

View = Callable[[HttpRequest], HttpResponse]


def gate(get_response: View) -> View:
    """On loopback there is no login, so Host and Origin are all that keep a web page from driving the app."""

    def check(request: HttpRequest) -> HttpResponse:
        try:
            own_origin = f"{request.scheme}://{request.get_host()}"
        except DisallowedHost:
            return _refuse(400, "This server does not answer to that Host (VECTOR_ALLOWED_HOSTS).")
        if request.headers.get("Origin", own_origin) not in (own_origin, *settings.CSRF_TRUSTED_ORIGINS):
            return _refuse(403, "Requests from a page on another Origin are refused (VECTOR_TRUSTED_ORIGINS).")
        if "%00" in request.get_full_path():
            # PostgreSQL raises an error when it is asked to look such a text up.
            return _refuse(404, "There is no such route: the address holds a NUL character.")
        if "Transfer-Encoding" in request.headers:
            return _refuse(411, "Send the body with a Content-Length, not in chunks.")
        return get_response(request)

    return check


def body_limit(get_response: View) -> View:
    """Only an upload may be large, and only from someone who may make it. So this follows authentication."""

    def check(request: HttpRequest) -> HttpResponse:
        size, limit = int(request.headers.get("Content-Length") or 0), settings.VECTOR_MAX_BODY_BYTES
        if size > limit:
            file_limit, too_large = _file_limit(request)
            if size > limit + file_limit:
                return _refuse(413, too_large)
        return get_response(request)

    return check


def _file_limit(request: HttpRequest) -> tuple[int, str]:
    """How many bytes the body may have beyond the usual, and what is said of one that has more."""
    is_upload = (request.method, request.content_type) == ("POST", "multipart/form-data")
    if is_upload and (user := _sender(request)):
        if request.path == reverse("document-list"):
            return settings.VECTOR_MAX_DOCUMENT_BYTES, documents.too_large()
        if request.path == reverse("catalog-list") and not users.is_learner(user):
            return settings.VECTOR_MAX_CATALOG_BYTES, str(TooLarge(settings.VECTOR_MAX_CATALOG_BYTES))
        if request.path == reverse("lab-import") and not users.is_learner(user):
            return 2 * limits.FILE_BYTES.value, imports.too_large()
    return 0, f"The body is over the limit of {settings.VECTOR_MAX_BODY_BYTES:,} bytes (VECTOR_MAX_BODY_BYTES)."


def _sender(request: HttpRequest) -> Person | None:
    """None for someone who may not enter."""
    try:
        by_token = TokenAuthentication().authenticate(Request(request))
    except AuthenticationFailed:
        return None
    if by_token:
        return cast(User, by_token[0])
    return request.user if may_enter(request) else None


def _refuse(status: int, detail: str) -> JsonResponse:
    return JsonResponse({"detail": detail}, status=status)

"""What every request must pass before any view sees it."""

from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import reverse
from rest_framework.authentication import TokenAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from vector_app.api.permissions import may_enter
from vector_app.formation.catalogs.table import TooLarge
from vector_app.services import account_service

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
    """Only a catalogue may be large, and only from someone who may upload one. So this follows authentication."""

    def check(request: HttpRequest) -> HttpResponse:
        size, limit = int(request.headers.get("Content-Length") or 0), settings.VECTOR_MAX_BODY_BYTES
        if size > limit and not _is_catalog_upload(request):
            return _refuse(413, f"The body is over the limit of {limit:,} bytes (VECTOR_MAX_BODY_BYTES).")
        if size > limit + settings.VECTOR_MAX_CATALOG_BYTES:
            return _refuse(413, str(TooLarge(settings.VECTOR_MAX_CATALOG_BYTES)))
        return get_response(request)

    return check


def _is_catalog_upload(request: HttpRequest) -> bool:
    if (request.method, request.path, request.content_type) != ("POST", reverse("catalog-list"), "multipart/form-data"):
        return False
    try:
        by_token = TokenAuthentication().authenticate(Request(request))
    except AuthenticationFailed:
        return False
    user = by_token[0] if by_token else request.user
    return bool(by_token or may_enter(request)) and not account_service.is_learner(user)


def _refuse(status: int, detail: str) -> JsonResponse:
    return JsonResponse({"detail": detail}, status=status)

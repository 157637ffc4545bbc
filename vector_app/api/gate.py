"""What every request must pass before any view sees it."""

from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, JsonResponse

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
        if "Transfer-Encoding" in request.headers:
            return _refuse(411, "Send the body with a Content-Length, not in chunks.")
        if int(request.headers.get("Content-Length") or 0) > (limit := settings.VECTOR_MAX_BODY_BYTES):
            return _refuse(413, f"The body is over the limit of {limit:,} bytes (VECTOR_MAX_BODY_BYTES).")
        return get_response(request)

    return check


def _refuse(status: int, detail: str) -> JsonResponse:
    return JsonResponse({"detail": detail}, status=status)

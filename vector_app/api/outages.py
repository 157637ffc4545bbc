"""A database or Redis that is away is no fault of the code: the client gets a 503, and the log gets one line."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin
from django.utils.log import log_response
from redis import exceptions as redis

from vector_app.services.runs.outages import DATABASE_ERRORS

REDIS_ERRORS = (redis.ConnectionError, redis.TimeoutError)
RETRY_SECONDS = 5


class OutageMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return unavailable(request, error) if isinstance(error, DATABASE_ERRORS + REDIS_ERRORS) else None


def unavailable(request: HttpRequest, error: Exception) -> HttpResponse:
    detail = f"{'Redis' if isinstance(error, REDIS_ERRORS) else 'The database'} does not answer. Try again in a moment."
    if request.path.startswith("/api/"):
        response: HttpResponse = JsonResponse({"detail": detail}, status=503)
    else:
        # Given the request, the template would ask the database who is logged in.
        response = HttpResponse(render_to_string("503.html", {"detail": detail}), status=503)
    response["Retry-After"] = RETRY_SECONDS
    warn_of(request, response, f"{type(error).__name__}: {error}")
    return response


def warn_of(request: HttpRequest, response: HttpResponse, cause: str) -> None:
    """Django logs a response once, and would log a 503 as an error."""
    log_response(
        "Service Unavailable: %s: %s", request.path, cause, response=response, request=request, level="warning"
    )
